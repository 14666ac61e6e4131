#include "fuzz_input.h"
#include "random_play.h"
#include "setup_format.h"
#include "shape_set_format.h"
#include "text_input.h"

void fuzz(const QByteArray& bytes)
{
    using namespace stackwell;
    const Result<ShapeSet> set = parseShapeSet(decodeText(bytes));
    if (!set)
        return;
    const Result<ShapeSet> again = parseShapeSet(formatShapeSet(*set));
    require(again && again->shapes == set->shapes);
    for (const char* mode : {"zen", "classic"}) {
        if (const Result<Setup> setup = parseSetup({{field::kMode, mode}, {field::kSize, "6x8"}}, *set))
            randomRecording(*setup, Seed{1}, 60);
    }
}
