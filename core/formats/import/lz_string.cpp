#include "lz_string.h"

#include <QCoreApplication>

#include <bit>
#include <vector>

namespace stackwell {

namespace {

struct LzString {
    Q_DECLARE_TR_FUNCTIONS(LzString)
};

constexpr std::string_view kLzAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
constexpr int kBitsPerLzCharacter = 6;

// The codes that are not entries of the dictionary.
constexpr std::size_t kByteFollowsCode = 0;
constexpr std::size_t kTwoBytesFollowCode = 1;
constexpr std::size_t kEndCode = 2;

class LzBits {
public:
    explicit LzBits(QStringView text)
        : m_text(text)
    {
    }

    bool hasFailed() const { return m_hasFailed; }

    /// A number's lowest bit comes first, and a character's highest.
    std::size_t take(int count)
    {
        std::size_t value = 0;
        for (int i = 0; i < count; ++i) {
            if (m_bitsLeft == 0)
                loadCharacter();
            value |= (m_bits >> --m_bitsLeft & 1U) << i;
        }
        return value;
    }

private:
    void loadCharacter()
    {
        while (m_text.startsWith(u'\n'))
            m_text = m_text.sliced(1);
        // A plus sign becomes a space on its way through a URI.
        const char character = m_text.isEmpty() ? '\0' : m_text.front().toLatin1();
        m_bits = kLzAlphabet.find(character == ' ' ? '+' : character);
        m_bitsLeft = kBitsPerLzCharacter;
        m_hasFailed = m_hasFailed || m_bits == std::string_view::npos;
        m_text = m_text.mid(1);
    }

    QStringView m_text;
    std::size_t m_bits = 0;
    int m_bitsLeft = 0;
    bool m_hasFailed = false;
};

/// An entry of the dictionary is a stretch of what has been unpacked.
struct LzEntry {
    qsizetype start = 0;
    qsizetype length = 0;
};

} // namespace

Result<QString> unpackLzString(QStringView packed, qsizetype mostCharacters)
{
    LzBits bits(packed);
    QString text;
    std::vector<LzEntry> entries(kEndCode + 1);
    std::optional<LzEntry> previous;
    while (text.size() <= mostCharacters) {
        // A code may name the entry that is about to be made, and so has room for one more than there are.
        const std::size_t code = bits.take(static_cast<int>(std::bit_width(entries.size())));
        if (bits.hasFailed() || code > entries.size() || (code > kEndCode && !previous))
            return Error{LzString::tr("its packed text is cut short or damaged")};
        if (code == kEndCode)
            return text;

        const qsizetype start = text.size();
        if (code == kByteFollowsCode || code == kTwoBytesFollowCode) {
            text += QChar(static_cast<char16_t>(bits.take(code == kByteFollowsCode ? 8 : 16)));
            entries.push_back({start, 1});
        }
        if (previous)
            entries.push_back({previous->start, previous->length + 1});
        // One at a time, because the newest entry ends with its own first character.
        for (qsizetype i = 0; code > kEndCode && i < entries[code].length; ++i)
            text += text.at(entries[code].start + i);
        previous = {start, text.size() - start};
    }
    return Error{LzString::tr("it unpacks to far more than any replay")};
}

} // namespace stackwell
