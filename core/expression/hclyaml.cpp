#include "core/expression/hclyaml.h"

#include "core/expression/exactnumber.h"
#include "core/expression/printer.h"
#include "core/expression/valuetype.h"
#include "core/text/yamlsyntax.h"

#include <QRegularExpression>

#include <QDate>
#include <yaml.h>

namespace hearth {
namespace {

using namespace expr;

/// HCL's emitter is a port of this one, so both fold long lines alike.
class YamlEmitter
{
public:
    YamlEmitter()
    {
        yaml_emitter_initialize(&m_emitter);
        yaml_emitter_set_unicode(&m_emitter, 1);
        const auto append = [](void *text, unsigned char *bytes, size_t size) {
            static_cast<std::string *>(text)->append(bytes, bytes + size);
            return 1;
        };
        yaml_emitter_set_output(&m_emitter, append, &m_text);
    }
    ~YamlEmitter() { yaml_emitter_delete(&m_emitter); }
    Q_DISABLE_COPY_MOVE(YamlEmitter)

    QString run(const Expression &value)
    {
        send(yaml_stream_start_event_initialize, YAML_UTF8_ENCODING);
        send(yaml_document_start_event_initialize, nullptr, nullptr, nullptr, 1);
        add(value);
        send(yaml_document_end_event_initialize, 1);
        yaml_emitter_flush(&m_emitter);
        return QString::fromStdString(m_text);
    }

private:
    void send(auto initialize, auto... arguments)
    {
        yaml_event_t event;
        if (!initialize(&event, arguments...) || !yaml_emitter_emit(&m_emitter, &event))
            throw NotComputed();
    }

    void add(const Expression &value)
    {
        if (value.as<List>()) {
            send(yaml_sequence_start_event_initialize, nullptr, nullptr, 1,
                 YAML_BLOCK_SEQUENCE_STYLE);
            for (const Expression &item : value.items())
                add(item);
            return send(yaml_sequence_end_event_initialize);
        }
        if (value.as<Map>()) {
            send(yaml_mapping_start_event_initialize, nullptr, nullptr, 1,
                 YAML_BLOCK_MAPPING_STYLE);
            for (const auto &[key, item] : sortedByKey({value.entries()}).entries) {
                add(Text{key});
                add(item);
            }
            return send(yaml_mapping_end_event_initialize);
        }
        const QByteArray text
            = (value.as<Text>() ? toText(value) : printExpression(value)).toUtf8();
        const std::vector<yaml_char_t> bytes(text.constData(), text.constData() + text.size() + 1);
        send(yaml_scalar_event_initialize, nullptr, nullptr, bytes.data(), int(text.size()), 1, 1,
             !value.as<Text>()         ? YAML_PLAIN_SCALAR_STYLE
                 : text.contains('\n') ? YAML_LITERAL_SCALAR_STYLE
                                       : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    }

    yaml_emitter_t m_emitter{};
    std::string m_text;
};

Expression plainScalarOf(const QString &text)
{
    static const QStringList yes = QString("y Y yes Yes YES true True TRUE on On ON").split(' ');
    static const QStringList no = QString("n N no No NO false False FALSE off Off OFF").split(' ');
    static const QRegularExpression inBase(R"(\A0(?:o(?<octal>[0-7]+)|x(?<hex>[0-9a-fA-F]+))\z)");
    static const QRegularExpression date(R"(\A\d{4}-\d\d-\d\d\z)");
    static const QRegularExpression doubtful(R"(\A\d{4}-\d\d?-\d|\A[-+]?\.(inf|nan)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (yes.contains(text) || no.contains(text))
        return Boolean{yes.contains(text)};
    if (const auto number = exact::parsed(text))
        return *number;
    if (const QRegularExpressionMatch match = inBase.match(text); match.hasMatch())
        return *exact::parsed(text.mid(2), match.hasCaptured("hex") ? 16 : 8);
    if (text.contains(date) && QDate::fromString(text, Qt::ISODate).isValid())
        return Text{text + "T00:00:00Z"};
    if (text.contains(doubtful))
        throw NotComputed();
    return Text{text};
}

Expression decodedNode(const YamlNode &node)
{
    if (node.merged)
        throw NotComputed();
    List list;
    Map map;
    for (const YamlNode &child : node.children) {
        list.items << decodedNode(child);
        map.set(child.key, list.items.last());
    }
    if (!node.isScalar())
        return node.isList() ? Expression(list) : map;
    return node.isNull() ? Expression() : node.plain ? plainScalarOf(node.text) : Text{node.text};
}

/// A plain key is resolved as any scalar is, so that `on` becomes "true".
void resolveKeys(const QString &text, YamlNode &node)
{
    for (YamlNode &child : node.children) {
        if (node.isMap() && child.keyRange.of(text) == child.key)
            child.key = toText(plainScalarOf(child.key));
        resolveKeys(text, child);
    }
}

} // namespace

QString encodedAsYaml(const Expression &value)
{
    const bool isPlain = !value.as<Text>() && !value.as<List>() && !value.as<Map>();
    QString text = YamlEmitter().run(value);
    return isPlain && !text.endsWith("\n...\n") ? text + "...\n" : text;
}

Expression decodedFromYaml(const QString &text)
{
    static const QRegularExpression tag(R"((\A|[\s,\[{])!)");
    Diagnostics repeatedKeys;
    const Result<YamlSyntax> syntax = readYamlSyntax(text, &repeatedKeys);
    if (!syntax)
        failEvaluation(syntax.error().summary);
    if (text.contains(tag) || syntax->root.range.isEmpty())
        throw NotComputed();
    YamlNode root = syntax->root;
    resolveKeys(text, root);
    return decodedNode(root);
}

} // namespace hearth
