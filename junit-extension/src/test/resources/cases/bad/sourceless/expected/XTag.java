class XTag {}
