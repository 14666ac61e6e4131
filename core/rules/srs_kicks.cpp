#include "srs_kicks.h"

#include <algorithm>

namespace stackwell {
namespace {

struct KickRow {
    Orientation from;
    Orientation to;
    Kicks kicks;
};

using KickTable = std::vector<KickRow>;

const KickTable& threeWideKicks()
{
    using enum Orientation;
    static const KickTable table{
        {Spawn, Right, {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
        {Right, Spawn, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
        {Right, Reversed, {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
        {Reversed, Right, {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
        {Reversed, Left, {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
        {Left, Reversed, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
        {Left, Spawn, {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
        {Spawn, Left, {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
        {Spawn, Reversed, {{0, 0}, {0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
        {Reversed, Spawn, {{0, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
        {Right, Left, {{0, 0}, {1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
        {Left, Right, {{0, 0}, {-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
    };
    return table;
}

const KickTable& longKicks()
{
    using enum Orientation;
    static const KickTable table{
        {Spawn, Right, {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {Right, Spawn, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {Right, Reversed, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {Reversed, Right, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {Reversed, Left, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {Left, Reversed, {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
        {Left, Spawn, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {Spawn, Left, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    };
    return table;
}

const KickTable& symmetricLongKicks()
{
    using enum Orientation;
    static const KickTable table{
        {Spawn, Right, {{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}}},
        {Right, Spawn, {{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
        {Right, Reversed, {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {Reversed, Right, {{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
        {Reversed, Left, {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {Left, Reversed, {{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
        {Left, Spawn, {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
        {Spawn, Left, {{0, 0}, {-1, 0}, {2, 0}, {2, -1}, {-1, 2}}},
        {Spawn, Reversed, {{0, 0}, {0, 1}}},
        {Reversed, Spawn, {{0, 0}, {0, -1}}},
        {Right, Left, {{0, 0}, {1, 0}}},
        {Left, Right, {{0, 0}, {-1, 0}}},
    };
    return table;
}

Kicks lookUp(const KickTable& table, Orientation from, Orientation to)
{
    const auto row = std::ranges::find_if(table, [=](const KickRow& it) { return it.from == from && it.to == to; });
    return row == table.end() ? Kicks{{0, 0}} : row->kicks;
}

} // namespace

Kicks srsKicks(int sideCells, KickSet kickSet, Orientation from, Orientation to)
{
    if (sideCells < 3)
        return {{0, 0}};
    if (sideCells == 3)
        return lookUp(threeWideKicks(), from, to);
    return lookUp(kickSet == KickSet::SrsPlus ? symmetricLongKicks() : longKicks(), from, to);
}

} // namespace stackwell
