#include "core/text/yamlreader.h"

#include "core/text/textchecks.h"
#include "core/text/tr.h"
#include "core/text/yamltreebuilder.h"

#include <QStringDecoder>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace hearth {
namespace {

class YamlCppEvents : public YAML::EventHandler
{
public:
    explicit YamlCppEvents(YamlTreeBuilder &tree)
        : m_tree(tree)
    {
    }

private:
    static std::string nameOf(YAML::anchor_t anchor)
    {
        return anchor == YAML::NullAnchor ? std::string() : std::to_string(anchor);
    }

    void OnDocumentStart(const YAML::Mark &mark) override { m_tree.startDocument(mark.line + 1); }
    void OnDocumentEnd() override { }

    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        m_tree.addScalar({.line = mark.line + 1}, nameOf(anchor), {});
    }

    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        // A scalar may start with the character that would be a byte order mark in a file.
        using enum QStringConverter::Flag;
        QStringDecoder decoder(QStringDecoder::Utf8,
                               QStringDecoder::Flags(ConvertInitialBom) | Stateless);
        const QString text = decoder(value);
        if (decoder.hasError()) {
            throw yamlError(mark.line + 1, Tr::tr("The escapes \\_ and \\N are not supported"),
                            Tr::tr("Write \\u00A0 or \\u0085."));
        }
        m_tree.addScalar({.text = text, .plain = tag == "?", .line = mark.line + 1}, nameOf(anchor),
                         tag);
    }

    void OnAlias(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        m_tree.addAlias(nameOf(anchor), mark.line + 1);
    }

    void OnSequenceStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        m_tree.open({.type = YamlNode::Type::List, .line = mark.line + 1}, nameOf(anchor), tag);
    }

    void OnMapStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        m_tree.open({.type = YamlNode::Type::Map, .line = mark.line + 1}, nameOf(anchor), tag);
    }

    void OnSequenceEnd() override { m_tree.close(); }
    void OnMapEnd() override { m_tree.close(); }

    YamlTreeBuilder &m_tree;
};

/// yaml-cpp notices an unclosed quote only if the last line has text, so give it a comment.
QString withTextOnLastLine(const QString &text)
{
    const qsizetype start = text.lastIndexOf('\n') + 1;
    return QStringView(text).mid(start).trimmed().isEmpty() ? text.left(start) + '#' : text;
}

} // namespace

Result<YamlNode> readYaml(const QString &text, Diagnostics *warnings, size_t deepestNesting)
{
    // Check first, since in some places YAML would read a conflict marker as ordinary text.
    if (const std::optional<Diagnostic> conflict = mergeConflictIn(text))
        return *conflict;
    std::istringstream stream(withTextOnLastLine(JsonAsYaml(text).text).toStdString());
    YamlTreeBuilder builder(warnings, deepestNesting);
    YamlCppEvents events(builder);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(events)) { }
    } catch (const Diagnostic &error) {
        return error;
    } catch (const YAML::Exception &error) {
        if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) {
            return yamlError(builder.line(), Tr::tr("A quote is never closed"),
                             Tr::tr("Add the closing quote."));
        }
        return yamlError(error.mark.line + 1,
                         Tr::tr("This is not valid YAML: %1").arg(error.msg.c_str()),
                         Tr::tr("Check the quotes and brackets here and above, and indent with "
                                "plain spaces, not tabs."));
    }
    return builder.takeRoot();
}

} // namespace hearth
