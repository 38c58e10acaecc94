module user {
  requires dev.ringside;
}
