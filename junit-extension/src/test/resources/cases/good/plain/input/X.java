@dev.ringside.junit.Tagger.Mark
class X {}
