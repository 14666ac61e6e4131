#include "invite.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

#include <array>

namespace stackwell {

namespace {

struct InviteText {
    Q_DECLARE_TR_FUNCTIONS(InviteText)
};

constexpr QLatin1StringView kInviteScheme("stackwell");
constexpr QLatin1StringView kOtherAddresses("or");

Port portOf(const QUrl& url)
{
    return static_cast<Port>(url.port(static_cast<int>(Port::Usual)));
}

} // namespace

QByteArray freshSecret()
{
    std::array<quint32, kSecretBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), kSecretBytes};
}

QString Invite::text() const
{
    QUrl url;
    url.setScheme(kInviteScheme);
    url.setHost(addresses.first());
    url.setPort(static_cast<int>(port));
    url.setPath(u'/' + QString::fromLatin1(secret.toHex()));
    if (addresses.size() > 1)
        url.setQuery(kOtherAddresses + u'=' + addresses.mid(1, kMostInviteAddresses - 1).join(u','));
    return url.toString(QUrl::FullyEncoded);
}

Invite Invite::alsoAt(const QString& address) const
{
    Invite wider{QStringList{address} + addresses, port, secret};
    wider.addresses.removeDuplicates();
    return wider;
}

bool isAddress(const QString& text)
{
    QUrl url;
    url.setHost(text);
    return url.isValid() && !url.host().isEmpty();
}

bool mentionsInvite(const QString& text)
{
    return text.contains(kInviteScheme + u"://"_s, Qt::CaseInsensitive);
}

Result<Invite> findInvite(const QString& text)
{
    // It ends in a letter or a digit, so that the full stop or bracket of a sentence around it is left out.
    static const QRegularExpression pattern(uR"(stackwell://[][\w.:%-]+/([0-9a-f]*)(\?[\w.:,=&%-]*[a-z0-9])?)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (!mentionsInvite(text))
        return Error{InviteText::tr("That is not an invite. An invite begins with stackwell://")};
    const QRegularExpressionMatch found = pattern.match(text);
    const QUrl url(found.captured());
    Invite invite{{url.host()}, portOf(url), QByteArray::fromHex(found.captured(1).toLatin1())};
    invite.addresses +=
        QUrlQuery(url).queryItemValue(kOtherAddresses, QUrl::FullyDecoded).split(u',', Qt::SkipEmptyParts);
    if (!url.isValid() || found.capturedLength(1) != 2 * kSecretBytes || invite.addresses.size() > kMostInviteAddresses
        || !std::ranges::all_of(invite.addresses, isAddress))
        return Error{InviteText::tr("This invite is cut short or changed. Copy the whole of it again.")};
    return invite;
}

Result<Invite> parseInviteOrAddress(const QString& text)
{
    if (mentionsInvite(text))
        return findInvite(text);
    const QString typed = text.trimmed();
    if (typed.count(u':') > 1 && !typed.startsWith(u'[') && isAddress(typed))
        return Invite{{typed}};
    const QUrl url(u"//"_s + typed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.path().isEmpty() || !url.userInfo().isEmpty())
        return Error{InviteText::tr("%1 is neither an invite nor an address.").arg(quoted(typed))};
    return Invite{{url.host()}, portOf(url)};
}

SharedKey inviteKey(const QByteArray& secret)
{
    return {"invite", secret};
}

SharedKey openKey()
{
    return {"open", "stackwell-listed"};
}

SharedKey seatKey(const QByteArray& secret)
{
    return {"seat-" + QCryptographicHash::hash(secret, QCryptographicHash::Sha256).first(kSecretBytes / 2).toHex(),
            secret};
}

} // namespace stackwell
