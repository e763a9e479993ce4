#include "editing/hcl/hclbodyedits.h"

#include "core/expression/printer.h"
#include "core/text/itemedits.h"
#include "core/text/textdiff.h"
#include "core/text/tr.h"
#include "core/text/yamlediting.h"
#include "editing/hcl/hclvalueedits.h"

namespace hearth::editing {
namespace {

/// The ranges of its arguments and blocks, in order.
QList<TextRange> itemsOf(const hcl::Block &block)
{
    QList<TextRange> items;
    for (const Assignment &attribute : block.attributes)
        items << attribute.range;
    for (const hcl::Block &nested : block.blocks)
        items << nested.range;
    std::ranges::sort(items, {}, &TextRange::start);
    return items;
}

TextEdit removalFrom(const QString &text, const hcl::Block &parent, TextRange item,
                     bool withComments)
{
    const QList<TextRange> items = itemsOf(parent);
    const qsizetype position = items.indexOf(item);
    if (withComments)
        item.start = startOfCommentsAbove(text, item.start,
                                          position > 0 ? items[position - 1].end : parent.brace);
    return removalOf(text, {item, position == 0, position == items.size() - 1});
}

/// What a nested block sets. A dynamic one goes by its label.
QString argumentOfBlock(const auto &block)
{
    return block.type == "dynamic" ? block.labels.value(0) : block.type;
}

Diagnostic retiredSpelling(const QString &name)
{
    return refusedEdit(
        Tr::tr("The code writes “%1” in a retired form, which Hearth cannot edit").arg(name),
        Tr::tr(
            "Apply the upgrade fix in the Problems panel first, or make this change in the code."));
}

class BodyEditor
{
public:
    BodyEditor(const QList<OwnBlock> &own, bool searches)
        : m_own(own)
        , m_searches(searches)
    {
    }

    void run(const HclBlock &before, const HclBlock &after)
    {
        editArguments(before, after);
        QStringList names;
        for (const HclBlock *each : {&after, &before}) {
            for (const HclBlock &nested : each->blocks)
                names << argumentOfBlock(nested);
        }
        names.removeDuplicates();
        for (const QString &name : std::as_const(names))
            editBlocks(name, blocksCalled(name, before), blocksCalled(name, after));
        m_atEnd += m_last;
        if (isOnOneLine())
            return openOut();
        insertAtTop();
        if (!m_atEnd.isEmpty())
            insertAtEnd();
    }

private:
    bool isFileBody() const { return &m_block == &m_file.parsed.body; }

    bool isOnOneLine() const
    {
        return !isFileBody()
            && (m_items.isEmpty() ? !startsLine(m_file.text, m_block.range.end - 1)
                                  : !startsLine(m_file.text, m_items.first().start));
    }

    HclIndent innerIndent() const
    {
        if (!m_items.isEmpty() && !isOnOneLine()) {
            const QString inner = indentOfLine(m_file.text, m_items.first().start);
            const QString step = inner.mid(indentOfLine(m_file.text, m_block.range.start).size());
            return {inner, step.isEmpty() ? m_file.step : step};
        }
        return isFileBody() ? HclIndent{{}, m_file.step}
                            : m_file.indentAt(m_block.range.start).deeper();
    }

    /// Where the argument is set, the one that counts last.
    QList<std::pair<OwnBlock, const Assignment *>> settingsOf(const QString &name) const
    {
        QList<std::pair<OwnBlock, const Assignment *>> found;
        for (const OwnBlock &own : m_own) {
            if (const Assignment *attribute = own.block->attribute(name))
                found.append({own, attribute});
        }
        return found;
    }

    void editArguments(const HclBlock &beforeBlock, const HclBlock &afterBlock)
    {
        const expr::Map before = argumentsOfBlock(beforeBlock);
        expr::Map after = argumentsOfBlock(afterBlock);
        for (const auto &[name, value] : before.entries) {
            if (after.find(name))
                continue;
            const auto isRenamed = [&, &value = value](const auto &entry) {
                return !before.find(entry.first) && settingsOf(entry.first).isEmpty()
                    && entry.second == value;
            };
            const auto renamed = std::ranges::find_if(after.entries, isRenamed);
            const auto settings = settingsOf(name);
            if (settings.isEmpty() || renamed == after.entries.end() || name == "count"
                || name == "for_each") {
                removeArgument(name);
                continue;
            }
            for (const auto &[own, attribute] : settings)
                own.file->edits.append(
                    {{attribute->range.start, attribute->range.start + name.size()},
                     renamed->first});
            after.entries.erase(renamed);
        }

        const Assignment *previous = nullptr; // The lowest of those that Hearth writes earlier.
        for (const auto &[name, value] : std::as_const(after.entries)) {
            const Expression *old = before.find(name);
            const bool leads = afterBlock.leading.find(name);
            const Assignment *own = m_block.attribute(name);
            if (own && !leads && isAmongFirstArguments(*own)
                && (!previous || own->range.start > previous->range.start))
                previous = own;
            if (old && meaningOfCode(*old) == meaningOfCode(value))
                continue;
            if (const auto settings = settingsOf(name); !settings.isEmpty()) {
                const auto &[holder, attribute] = settings.last();
                holder.file->edits += editsOfValue(
                    *holder.file, *attribute, old ? *old : attribute->value, value, m_searches);
            } else if (old && !nestedCalled(name).isEmpty()) {
                throw retiredSpelling(name);
            } else {
                addArgument(name, value, leads, previous);
            }
        }
    }

    /// Whether no nested block stands before it.
    bool isAmongFirstArguments(const Assignment &attribute) const
    {
        return attribute.name != "depends_on"
            && (m_block.blocks.empty()
                || attribute.range.start < m_block.blocks.front().range.start);
    }

    void addArgument(const QString &name, const Expression &value, bool leads,
                     const Assignment *previous)
    {
        const HclIndent indent = innerIndent();
        const QString line
            = indent.current + printKey(name) + " = " + writeHclValue(name, value, indent) + '\n';
        const QStringList leading = {"source", "version", "count", "for_each", "provider"};
        const Assignment *lastLeading = nullptr;
        for (const Assignment &attribute : m_block.attributes) {
            if (leading.contains(attribute.name)
                && attribute.range == m_items.value(&attribute - m_block.attributes.constData()))
                lastLeading = &attribute;
        }
        if (isFileBody() && !m_block.attributes.isEmpty())
            previous = &m_block.attributes.last();
        if (name == "depends_on" && !isOnOneLine())
            m_last << line;
        else if (isOnOneLine() || m_items.isEmpty())
            m_atTop += line;
        else if (const Assignment *above = leads || !previous ? lastLeading : previous)
            m_file.edits << insertionBelow(m_file.text, above->range.end, line);
        else
            (leads ? m_leading : m_atTop) += line;
    }

    void removeArgument(const QString &name)
    {
        for (const auto &[own, attribute] : settingsOf(name)) {
            if (startsLine(own.file->text, attribute->range.start))
                own.file->edits << removalFrom(own.file->text, *own.block, attribute->range, false);
            else if (own.block == &m_block)
                m_losesItsArgument = true;
            else
                own.file->edits << removal(own.block->brace + 1, own.block->range.end - 1);
        }
    }

    static QList<const HclBlock *> blocksCalled(const QString &name, const HclBlock &holder)
    {
        QList<const HclBlock *> found;
        for (const HclBlock &nested : holder.blocks) {
            if (argumentOfBlock(nested) == name)
                found << &nested;
        }
        return found;
    }

    /// Each with its parent. An override replaces them all, but for `lifecycle`.
    QList<std::pair<OwnBlock, const hcl::Block *>> nestedCalled(const QString &name) const
    {
        QList<std::pair<OwnBlock, const hcl::Block *>> found;
        for (const OwnBlock &own : m_own) {
            for (const hcl::Block &nested : own.block->blocks) {
                if (argumentOfBlock(nested) != name)
                    continue;
                if (name != "lifecycle" && !found.isEmpty() && found.last().second != own.block)
                    found.clear();
                found.append({{own.file, &nested}, own.block});
            }
        }
        return found;
    }

    void editBlocks(const QString &name, const QList<const HclBlock *> &before,
                    const QList<const HclBlock *> &after)
    {
        const auto codes = [](const QList<const HclBlock *> &blocks) {
            QStringList all;
            for (const HclBlock *block : blocks)
                all << writeHclBlock(*block, {});
            return all;
        };
        if (codes(before) == codes(after))
            return;
        const auto own = nestedCalled(name);
        if (name == "lifecycle" && !own.isEmpty() && !after.isEmpty()) {
            QList<OwnBlock> merged;
            for (const auto &[block, parent] : own)
                merged << block;
            return editBody(merged, before.isEmpty() ? HclBlock{name} : *before.first(),
                            *after.first(), m_searches);
        }
        if (name != "lifecycle" && !before.isEmpty() && own.size() != before.size())
            throw retiredSpelling(name);

        const QList<qsizetype> continued
            = continuedItems(codes(before), codes(after), [&](qsizetype was, qsizetype is) {
                  return before[was]->type == after[is]->type
                          && before[was]->labels == after[is]->labels
                      ? 1
                          + int(std::ranges::count_if(
                              before[was]->attributes.entries,
                              [&](const auto &entry) {
                                  return after[is]->attributes.entries.contains(entry);
                              }))
                      : 0;
              });
        for (qsizetype i = 0; i < own.size() && !before.isEmpty(); ++i) {
            if (!continued.contains(i))
                removeBlock(own[i].first, *own[i].second);
        }
        for (qsizetype i = 0, previous = -1; i < after.size(); ++i) {
            if (continued[i] >= 0 && !own.isEmpty()) {
                previous = continued[i];
                editBody({own[previous].first}, *before[previous], *after[i], m_searches);
            } else if (previous >= 0) {
                const auto &[file, block] = own[previous].first;
                file->edits << insertionBelow(
                    file->text, block->range.end,
                    '\n' + writeHclBlock(*after[i], file->indentAt(block->range.start)));
            } else if (!own.isEmpty() && std::ranges::max(continued) >= 0) {
                const auto &[file, block] = own.first().first;
                file->edits << insertion(
                    startOfLine(file->text, block->range.start),
                    writeHclBlock(*after[i], file->indentAt(block->range.start)) + '\n');
            } else {
                m_atEnd << writeHclBlock(*after[i], innerIndent());
            }
        }
    }

    void insertAtTop()
    {
        const bool touchesBlock = !m_atTop.isEmpty() && !m_block.blocks.empty()
            && m_items.first() == m_block.blocks.front().range;
        const QString lines
            = m_leading + (m_leading.isEmpty() ? "" : "\n") + m_atTop + (touchesBlock ? "\n" : "");
        if (!lines.isEmpty())
            m_file.edits << insertionBelow(
                m_file.text,
                isFileBody() ? std::max<qsizetype>(m_file.text.size() - 1, 0) : m_block.brace,
                lines);
    }

    void insertAtEnd()
    {
        const QString gap = m_items.isEmpty() && m_atTop.isEmpty() ? "" : "\n";
        // By convention these come last in a block.
        qsizetype end = m_items.size();
        const auto closesBlock = [&](TextRange item) {
            return item.of(m_file.text).startsWith("lifecycle")
                || item.of(m_file.text).startsWith("depends_on");
        };
        while (m_last.isEmpty() && end > 1 && closesBlock(m_items[end - 1]))
            --end;
        m_file.edits << insertionBelow(m_file.text, end > 0 ? m_items[end - 1].end : m_block.brace,
                                       gap + m_atEnd.join('\n'));
    }

    /// Expands a one-line block, which can hold only one argument.
    void openOut()
    {
        const TextRange inside{m_block.brace + 1, m_block.range.end - 1};
        const bool keepsArgument = !m_items.isEmpty() && !m_losesItsArgument;
        QString lines = m_atTop;
        for (const QString &paragraph : std::as_const(m_atEnd))
            lines += (lines.isEmpty() && !keepsArgument ? "" : "\n") + paragraph;
        if (!lines.isEmpty())
            lines = '\n' + lines + indentOfLine(m_file.text, m_block.range.start);
        if (keepsArgument && !lines.isEmpty()) {
            m_file.edits.append(
                {{inside.start, m_items.first().start}, '\n' + innerIndent().current});
            m_file.edits.append({{m_items.first().end, inside.end}, lines});
        } else if (m_losesItsArgument || !lines.isEmpty()) {
            m_file.edits.append({inside, lines});
        }
    }

    const QList<OwnBlock> &m_own;
    const bool m_searches;
    HclFile &m_file = *m_own.first().file;
    const hcl::Block &m_block = *m_own.first().block;
    const QList<TextRange> m_items = itemsOf(m_block);
    // New lines that have no neighbour to follow, from top to bottom.
    QString m_leading;
    QString m_atTop;
    QStringList m_atEnd;
    QStringList m_last;
    bool m_losesItsArgument = false; // On one line.
};

} // namespace

void editBody(const QList<OwnBlock> &own, const HclBlock &before, const HclBlock &after,
              bool searches)
{
    BodyEditor(own, searches).run(before, after);
}

void removeBlock(const OwnBlock &block, const hcl::Block &parent)
{
    block.file->edits << removalFrom(block.file->text, parent, block.block->range, true);
}

} // namespace hearth::editing
