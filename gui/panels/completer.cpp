#include "gui/panels/completer.h"

#include "core/edits/completion.h"
#include "core/model/addresses.h"
#include "gui/panels/linefield.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace hearth {
namespace {

class FieldCompleter : public QObject
{
public:
    FieldCompleter(LineField &field, const Document &document, Suggestions suggestions)
        : QObject(&field)
        , m_field(field)
        , m_document(document)
        , m_suggestions(std::move(suggestions))
    {
        connect(&field, &QLineEdit::textEdited, this,
                [this] { offerFor(m_field.text().left(m_field.cursorPosition())); });
        field.installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::KeyPress
            || static_cast<QKeyEvent *>(event)->keyCombination().key() != Qt::Key_Down)
            return false;
        m_start.reset();
        return offer(wholeValuesFor({}));
    }

private:
    void offerFor(const QString &typed)
    {
        const Completions completions = completionsFor(m_document.openModule(), typed);
        QList<Suggestion> offers;
        for (const QString &word : completions.words)
            offers.append({word});
        m_start = offers.isEmpty() ? std::nullopt : std::optional(completions.start);
        // One letter matches too much.
        offer(m_start || m_field.text().size() < 2 ? offers : wholeValuesFor(m_field.text()));
    }

    QList<Suggestion> wholeValuesFor(const QString &text) const
    {
        QList<Suggestion> offers = m_suggestions ? m_suggestions() : QList<Suggestion>();
        offers.removeIf(
            [&](const Suggestion &each) { return !each.text.contains(text, Qt::CaseInsensitive); });
        const Design &design = m_document.openModule();
        for (const Parameter &parameter : design.parameters) {
            if (parameter.name.startsWith(text, Qt::CaseInsensitive))
                offers.append({toTextForm(design, expr::Reference{parameter.id}),
                               LineField::tr("parameter")});
        }
        return offers.size() == 1 && offers.first().text == text ? QList<Suggestion>() : offers;
    }

    bool offer(const QList<Suggestion> &offers)
    {
        m_offers = offers;
        if (offers.isEmpty()) {
            if (m_completer)
                m_completer->popup()->hide();
            return false;
        }
        if (!m_completer)
            makeCompleter();
        QStringList titles;
        for (const Suggestion &each : offers)
            titles << each.title();
        static_cast<QStringListModel *>(m_completer->model())->setStringList(titles);
        const int width
            = std::max(m_field.width(), m_completer->popup()->sizeHintForColumn(0) + 24);
        m_completer->complete({m_field.width() - width, 0, width, m_field.height()});
        // Plain text may be all that the user means, so Enter keeps it.
        m_completer->popup()->setCurrentIndex(m_start ? m_completer->completionModel()->index(0, 0)
                                                      : QModelIndex());
        return true;
    }

    /// Made at the first need: a form has dozens of fields, and each pop-up is a window.
    void makeCompleter()
    {
        m_completer = new QCompleter(&m_field);
        m_completer->setModel(new QStringListModel(m_completer));
        m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_completer->setMaxVisibleItems(10);
        m_completer->setWidget(&m_field);
        m_completer->popup()->setObjectName("completions");
        m_completer->popup()->setItemDelegate(new QStyledItemDelegate(m_completer));
        connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
                [this](const QModelIndex &row) {
                    if (row.isValid())
                        take(m_offers.value(row.row()).text);
                });
    }

    void take(const QString &word)
    {
        if (!m_start)
            return m_field.enter(word);
        const bool closes = !word.endsWith('(') && !word.endsWith('}')
            && !m_field.text().mid(m_field.cursorPosition()).contains('}');
        m_field.setSelection(int(*m_start), m_field.cursorPosition() - int(*m_start));
        m_field.insert(closes ? word + '}' : word);
    }

    LineField &m_field;
    const Document &m_document;
    const Suggestions m_suggestions;
    QCompleter *m_completer = nullptr;
    QList<Suggestion> m_offers;
    std::optional<qsizetype> m_start; // Of the word that is completed; nothing for the whole text.
};

} // namespace

void attachCompleter(LineField &field, const Document &document, const Suggestions &suggestions)
{
    new FieldCompleter(field, document, suggestions);
}

} // namespace hearth
