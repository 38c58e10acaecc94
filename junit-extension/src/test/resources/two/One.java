@dev.ringside.junit.Tagger.Mark
class One {}
