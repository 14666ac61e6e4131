#include "jstris_actions.h"

#include "imported_game.h"

#include <QCoreApplication>

namespace stackwell {

namespace {

struct JstrisActions {
    Q_DECLARE_TR_FUNCTIONS(JstrisActions)
};

// An action has only the low bits of its time.
constexpr int kJstrisTimeBits = 12;
constexpr std::chrono::milliseconds kJstrisTimeWrap(4094);
constexpr int kJstrisEndMark = 4095;
constexpr int kJstrisKindBits = 4;

constexpr std::size_t kMostJstrisActions = 1'000'000;

/// Reads the most significant bit first, and zeros past the end.
class JstrisBits {
public:
    explicit JstrisBits(QByteArrayView bytes)
        : m_bytes(bytes)
    {
    }

    qsizetype left() const { return m_bytes.size() * 8 - m_position; }

    int take(int count)
    {
        int value = 0;
        for (int i = 0; i < count; ++i, ++m_position)
            value =
                value << 1 | (left() > 0 ? static_cast<uchar>(m_bytes[m_position / 8]) >> (7 - m_position % 8) & 1 : 0);
        return value;
    }

    std::uint8_t takeSmall(int count) { return static_cast<std::uint8_t>(take(count)); }

private:
    QByteArrayView m_bytes;
    qsizetype m_position = 0;
};

} // namespace

Result<std::vector<JstrisAction>> decodeJstrisActions(const QByteArray& bytes)
{
    using enum JstrisAction::Kind;
    std::vector<JstrisAction> actions;
    JstrisBits bits(bytes);
    Duration base{};
    for (int before = 0; bits.left() >= kJstrisTimeBits + kJstrisKindBits;) {
        const int milliseconds = bits.take(kJstrisTimeBits);
        if (milliseconds == kJstrisEndMark)
            break;
        if (std::exchange(before, milliseconds) > milliseconds)
            base += kJstrisTimeWrap;
        JstrisAction action{base + std::chrono::milliseconds(milliseconds),
                            JstrisAction::Kind{bits.takeSmall(kJstrisKindBits)}};
        if (action.kind == Garbage || action.kind == GarbageWaiting)
            action.rows = bits.takeSmall(5);
        if (action.kind == Garbage)
            action.hole = bits.takeSmall(4);
        if (action.kind == RepeatedStep)
            action.goesRight = bits.take(1) == 1;
        if (action.kind == SolidRow)
            return Error{JstrisActions::tr("it has Jstris's solid garbage, which Stackwell cannot follow")};
        // The first of the other kinds is time without any action. The rest change the pieces or the board.
        if (action.kind == Other && bits.take(kJstrisKindBits) != 0)
            return Error{JstrisActions::tr("it has Jstris's items or special garbage, which Stackwell cannot follow")};
        if (action.kind == Other)
            base += std::chrono::milliseconds(bits.take(16));

        if (action.time > kLongestImport)
            return importTooLong();
        if (actions.size() == kMostJstrisActions)
            return Error{JstrisActions::tr("it has more than %L1 moves").arg(kMostJstrisActions)};
        actions.push_back(action);
    }
    return actions;
}

} // namespace stackwell
