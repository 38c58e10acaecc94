class XTag {
  String text = "none";
}
