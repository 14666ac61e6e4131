#include "verdict_marks.h"

#include "colors.h"
#include "result.h"

namespace stackwell {

QString markOf(const Judgement& judgement)
{
    return judgement.isChance
        ? u"◇"_s
        : QStringList{{}, {}, {}, u"?!"_s, u"?"_s, u"??"_s}.at(static_cast<int>(judgement.verdict));
}

QPalette::ColorRole colorOf(const Judgement& judgement)
{
    if (judgement.isMistake())
        return role::kDanger;
    return judgement.verdict == Verdict::Inaccuracy ? role::kGold : role::kAccent;
}

} // namespace stackwell
