class XTag {
  String text = "other";
}
