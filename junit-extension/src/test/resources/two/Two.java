@dev.ringside.junit.Tagger.Mark
class Two {}
