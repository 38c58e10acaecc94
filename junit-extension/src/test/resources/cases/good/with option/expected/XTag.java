class XTag {
  String text = "two words";
}
