#include "gui/panels/designform.h"

#include "core/edits/naming.h"
#include "core/edits/removal.h"
#include "core/model/modules.h"
#include "core/text/tr.h"
#include "gui/dialogs.h"
#include "gui/panels/choicefield.h"
#include "gui/panels/formlayout.h"
#include "gui/panels/linefield.h"
#include "gui/panels/rowlist.h"
#include "gui/panels/texteditor.h"

namespace hearth {
namespace {

QWidget *descriptionEditor(Document &document)
{
    const auto read = [](const Design &design) { return design.description; };
    const auto write = [](Design design, const QString &text) {
        design.description = text;
        return design;
    };
    auto *editor = new TextEditor(document, {{}, Tr::tr("Describe the design"), read, write},
                                  Tr::tr("Description"));
    editor->setPlaceholderText(document.openModule().id ? Tr::tr("What this module is for")
                                                        : Tr::tr("What this environment is for"));
    editor->setFixedHeight(72);
    return editor;
}

template<typename T>
QWidget *settingChoice(Document &document, const QString &label, T ExportSettings::*setting,
                       const QList<std::pair<QString, T>> &options)
{
    return new ChoiceField(document, {}, label, [=](const Design &design) {
        QList<ChoiceField::Choice> choices;
        for (const auto &option : options) {
            choices.append(
                {option.first, design.settings.*setting == option.second, [=](Design from) {
                     from.settings.*setting = option.second;
                     return from;
                 }});
        }
        return choices;
    });
}

void addSettings(FormLayout &form, Document &document)
{
    QList<std::pair<QString, Release>> releases;
    while (releases.size() < releaseNames().size()) {
        const Release release = releaseAt(releases.size());
        releases.prepend(
            {Tr::tr("%1 · HOT %2").arg(titleOf(release), hotVersionOf(release)), release});
    }
    form.addHeading(Tr::tr("EXPORT SETTINGS"));
    form.addField(settingChoice(document, Tr::tr("OpenStack"), &ExportSettings::release, releases));
    form.addField(settingChoice(document, Tr::tr("Provider"), &ExportSettings::provider,
                                {{"3.x", 3}, {"2.x", 2}}));
    form.addField(settingChoice(document, Tr::tr("State"), &ExportSettings::backend,
                                {{Tr::tr("Local file"), Backend::Local},
                                 {Tr::tr("S3-compatible, with locking"), Backend::S3},
                                 {"HCP Terraform", Backend::Hcp}}));

    for (const BackendField &field : backendFields) {
        const QString label = QString(field.key).left(1).toUpper() + QString(field.key).mid(1);
        const auto read = [field](const Design &design) { return design.settings.*field.value; };
        const auto write = [field](Design design, const QString &text) -> Result<Design> {
            design.settings.*field.value = text.trimmed();
            return design;
        };
        auto *editor
            = new LineField(document, {{}, Tr::tr("Set %1").arg(label), read, write}, label);
        editor->setPlaceholderText(field.required ? Tr::tr("required") : Tr::tr("automatic"));
        QWidget *row = form.addField(editor);
        document.watch(row, {}, [&document, row, field] {
            row->setHidden(document.openModule().settings.backend != field.backend);
        });
    }
}

QWidget *moduleList(Document &document, QWidget &form)
{
    const auto rows = [](const Design &design) { return design.modules.ids(); };
    const auto editors = [&document](const ElementId &module) {
        return QList<QWidget *>{nameField(document, module)};
    };
    const auto remove = [&form](const Design &design, const ElementId &module) {
        if (!modulesUsedBy(design, design).contains(module))
            return removeModule(design, module);
        const auto answer = dialogs::ask(
            form, Tr::tr("Delete the module %1?").arg(design.findName(module)),
            Tr::tr("The module is in use. Deleting it also deletes every node that uses it."),
            {{Tr::tr("Delete"), QMessageBox::DestructiveRole}});
        return answer == QMessageBox::DestructiveRole ? removeModule(design, module) : design;
    };
    return new RowList(document, {{}, {{Tr::tr("MODULES"), 1}}, rows, editors, remove}, nullptr);
}

} // namespace

QWidget *designForm(Document &document, QWidget *parent)
{
    const ElementId module = document.openModule().id;
    const auto write = [](Design design, const QString &text) -> Result<Design> {
        design.name = text;
        return design;
    };

    auto *widget = new QWidget(parent);
    auto *form = new FormLayout(widget);
    form->addTitle(module ? nameField(document, module)
                          : new LineField(document,
                                          {{}, Tr::tr("Name the design"), &Design::name, write},
                                          Tr::tr("Design name")),
                   module ? Tr::tr("Module") : Tr::tr("Design"));
    form->addWidget(descriptionEditor(document));
    if (!module) {
        addSettings(*form, document);
        form->addSpacing(6);
        form->addWidget(moduleList(document, *widget));
    }
    form->addStretch(1);
    return widget;
}

} // namespace hearth
