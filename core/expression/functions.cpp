#include "core/expression/functiontables.h"

#include "core/text/names.h"

namespace hearth {
namespace {

const QMap<QString, Function> &functionTable()
{
    static const QMap<QString, Function> table = [] {
        using namespace functions;
        QMap<QString, Function> result;
        for (const QList<Function> &part : {onNumbers(), onText(), onCollections(), onEncodings(),
                                            onAddresses(), onFormats(), onPatterns()}) {
            for (const Function &function : part)
                result.insert(function.name, function);
        }
        // These read files or the clock, draw at random, or are too rare to be worth computing.
        const QStringList toolsOwn
            = QString("abspath base64gunzip base64gzip bcrypt can "
                      "cidrcontains csvdecode ephemeralasnull file filebase64 filebase64sha256 "
                      "filebase64sha512 fileexists filemd5 fileset filesha1 filesha256 filesha512 "
                      "formatdate issensitive log pathexpand plantimestamp rsadecrypt "
                      "templatefile templatestring textdecodebase64 textencodebase64 timeadd "
                      "timecmp timestamp try urldecode uuid uuidv5")
                  .split(' ');
        for (const QString &name : toolsOwn)
            result.insert(name, {name, 0, Function::many, {ValueType::Unknown}, {}, nullptr});
        return result;
    }();
    return table;
}

} // namespace

const Function *findFunction(const QString &name)
{
    const auto found = functionTable().find(name);
    return found == functionTable().end() ? nullptr : &*found;
}

QStringList functionNames()
{
    QStringList names;
    for (const Function &function : functionTable()) {
        if (isValidName(function.name) && function.evaluate)
            names << function.name;
    }
    return names;
}

} // namespace hearth
