#include "fuzz_input.h"
#include "key_bindings.h"
#include "pad_bindings.h"
#include "score_book.h"
#include "score_export.h"
#include "text_input.h"

void fuzz(const QByteArray& bytes)
{
    using namespace stackwell;
    IniContents contents = parseIni(decodeText(bytes));
    KeyBindings().read(contents.sections.value("keys"), contents.problems);
    PadBindings().read(contents.sections.value("pad"), contents.problems);
    require(!scoresAsJson(ScoreBook::fromIni(contents)).isEmpty());
}
