#include "gui/panels/completer.h"

#include "core/edits/completion.h"
#include "gui/panels/linefield.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace hearth {
namespace {

Completions completionsAt(const LineField &field, const Document &document)
{
    return completionsFor(document.openModule(), field.text().left(field.cursorPosition()));
}

/// Made at the first need: a form has dozens of fields, and each pop-up is a window.
QCompleter *makeCompleter(LineField &field, const Document &document)
{
    auto *completer = new QCompleter(&field);
    completer->setModel(new QStringListModel(completer));
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setMaxVisibleItems(10);
    completer->setWidget(&field);
    completer->popup()->setObjectName("completions");
    completer->popup()->setItemDelegate(new QStyledItemDelegate(completer));

    QObject::connect(completer, qOverload<const QString &>(&QCompleter::activated), &field,
                     [&field, &document](const QString &word) {
                         const int start = int(completionsAt(field, document).start);
                         const bool closes = !word.endsWith('(')
                             && !field.text().mid(field.cursorPosition()).contains('}');
                         field.setSelection(start, field.cursorPosition() - start);
                         field.insert(closes ? word + '}' : word);
                     });
    return completer;
}

} // namespace

void attachCompleter(LineField &field, const Document &document)
{
    QObject::connect(&field, &QLineEdit::textEdited, &field, [&field, &document] {
        const QStringList words = completionsAt(field, document).words;
        auto *completer = field.findChild<QCompleter *>();
        if (words.isEmpty()) {
            if (completer)
                completer->popup()->hide();
            return;
        }
        completer = completer ? completer : makeCompleter(field, document);
        static_cast<QStringListModel *>(completer->model())->setStringList(words);
        const int width = std::max(field.width(), completer->popup()->sizeHintForColumn(0) + 24);
        completer->complete({field.width() - width, 0, width, field.height()});
        completer->popup()->setCurrentIndex(completer->completionModel()->index(0, 0));
    });
}

} // namespace hearth
