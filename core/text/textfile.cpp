#include "core/text/textfile.h"

#include "core/text/textchecks.h"
#include "core/text/tr.h"

#include <QFile>
#include <QStringDecoder>

namespace hearth {

Result<QString> readTextFile(const QString &path, LineEnds lineEnds)
{
    const Result<StoredText> stored = readStoredText(path);
    if (!stored)
        return stored.error();
    return lineEnds == LineEnds::Kept ? stored->text : stored->unified();
}

Result<StoredText> readStoredText(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return Diagnostic{.code = "unreadable-file",
                          .summary = Tr::tr("The file cannot be read: %1").arg(file.errorString()),
                          .remedy = Tr::tr("Check its path and permissions.")};
    }
    // Room for a design that holds the largest import. A pipe or a device does not tell its size.
    constexpr qint64 largest = 256 << 20;
    const QByteArray bytes = file.read(file.size() > 0 ? std::min(file.size(), largest) : largest);
    if (bytes.size() == largest) {
        return Diagnostic{.code = "source-too-large",
                          .summary = Tr::tr("The file has %1 MiB or more").arg(largest >> 20),
                          .remedy = Tr::tr("Check that it is the file that you meant.")};
    }
    const std::optional<QStringConverter::Encoding> marked
        = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless
                               | QStringConverter::Flag::ConvertInvalidToNull);
    const QString text = decoder(bytes);
    const qsizetype bad = text.indexOf(QChar());
    if (bad >= 0 || decoder.hasError() || !text.isValidUtf16()) {
        return Diagnostic{
            .code = "invalid-encoding",
            .summary = Tr::tr("The file holds bytes that are not UTF-8 text"),
            .remedy
            = Tr::tr("Save it as UTF-8, and remove any “\uFFFD” that an earlier conversion left."),
            .line = lineAt(text, bad < 0 ? text.size() : bad)};
    }
    return StoredText{text, marked.value_or(QStringConverter::Utf8), marked.has_value()};
}

} // namespace hearth
