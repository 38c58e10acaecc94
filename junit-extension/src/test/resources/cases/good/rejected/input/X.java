@dev.ringside.junit.Tagger.Mark
interface X {} //~ error: only classes
