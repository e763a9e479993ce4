#pragma once

#include "core/text/diagnostic.h"
#include "core/text/textrange.h"
#include <QMap>

namespace hearth {

/// A place in HCL text. Parsers work on the characters, since templates make HCL awkward to split
/// into tokens, and give up by throwing a Diagnostic.
class Scanner
{
public:
    /// `remedy` goes with every mistake in the text.
    Scanner(QString text, QString remedy)
        : m_text(std::move(text))
        , m_remedy(std::move(remedy))
    {
    }

    bool atEnd() const { return position >= m_text.size(); }
    QStringView rest() const { return QStringView(m_text).mid(position); }
    int line() const;

    Diagnostic error(const QString &summary) const;
    [[noreturn]] void fail(const QString &expected) const;

    QString take(qsizetype length);
    bool takeExactly(QStringView symbol);
    /// Skips blanks and comments; line ends too, unless they end what is being read.
    void skipSpace();
    bool accept(QStringView symbol);
    void expect(QStringView symbol);

    /// An identifier; empty if none comes next.
    QString word();
    QString name();
    bool acceptWord(QStringView keyword);

    /// Where the last thing that was read ends, without the blanks and comments skipped since.
    qsizetype endOfLast() const { return position == m_skipped.end ? m_skipped.start : position; }

    qsizetype position = 0;
    /// If set, it gets the position of each name that starts an address.
    QList<qsizetype> *namePositions = nullptr;
    bool linesMatter = false;
    /// The comments that were skipped, without their marks, by the line on which each ends.
    QMap<int, QString> comments;

private:
    QString m_text;
    QString m_remedy;
    TextRange m_skipped;
    mutable qsizetype m_counted = 0; // The position that m_line is of.
    mutable int m_line = 1;
};

/// Whether HCL takes the text for one identifier.
bool isIdentifier(const QString &text);

} // namespace hearth
