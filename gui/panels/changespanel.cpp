#include "gui/panels/changespanel.h"

#include "core/deployment/objectaddress.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/changeoverlay.h"
#include "gui/dialogs.h"
#include "gui/document.h"
#include "gui/files/filekeeper.h"
#include "gui/icons.h"
#include "gui/theme.h"
#include "gui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace hearth {

namespace {

const Prediction &eitherOf(const PerTarget<const Prediction *> &row)
{
    return *(row.hot ? row.hot : row.hcl);
}

} // namespace

ChangesPanel::ChangesPanel(Document &document, const FileKeeper &files, Canvas &canvas)
    : m_document(document)
    , m_files(files)
    , m_canvas(canvas)
    , m_baselines(widgets::comboBox(tr("Compare with")))
    , m_sameSecrets(new QCheckBox(tr("Secrets keep their values")))
    , m_fix(widgets::button({}, "primary"))
    , m_table(new QTreeWidget)
    , m_explanation(widgets::paragraph())
{
    setObjectName("changesPanel");
    m_baselines->setMinimumWidth(200);
    m_fix->hide();
    m_table->setObjectName("changes");
    m_table->setAccessibleName(tr("Predicted changes"));
    m_table->setHeaderLabels({tr("Resource"), toolTitle(Target::Hot), toolTitle(Target::Hcl)});
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->header()->setDefaultSectionSize(160);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_explanation->setObjectName("explanation");
    m_explanation->setContentsMargins(14, 4, 14, 8);

    auto *top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 14, 0);
    top->addWidget(widgets::label(tr("Compare with"), "muted"));
    top->addWidget(m_baselines);
    top->addWidget(m_sameSecrets);
    top->addStretch();
    top->addWidget(m_fix);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(8, 10, 0, 4);
    layout->addLayout(top, 0, 0, 1, 2);
    layout->addWidget(m_table, 1, 0);
    layout->addWidget(widgets::scrolling(m_explanation), 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 1);

    connect(&document, &Document::changed, this, &ChangesPanel::request);
    connect(&document.baselines(), &Baselines::changed, this, &ChangesPanel::listBaselines);
    connect(&document, &Document::wasReset, this, [this] {
        m_otherName.clear();
        m_sameSecrets->setChecked(false);
        choose(Baseline::Deployed);
    });
    connect(m_baselines, &QComboBox::activated, this,
            [this] { choose(Baseline(m_baselines->currentData().toInt())); });
    connect(m_sameSecrets, &QCheckBox::toggled, this, &ChangesPanel::request);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        const Fix fix = m_forecasts.first().fix ? m_forecasts.first().fix : m_forecasts.last().fix;
        m_document.applyToProject(fix.title, fix.apply(m_document.project()));
    });
    connect(m_table, &QTreeWidget::currentItemChanged, this, &ChangesPanel::explain);
    connect(m_table, &QTreeWidget::itemClicked, this, [this] {
        const ElementId object = eitherOf(m_rows[m_table->currentIndex().row()]).object;
        if (object)
            m_document.reveal({drawnId(ObjectAddress::fromId(object).last())});
    });
}

ChangesPanel::Baseline ChangesPanel::baseline() const
{
    return m_wanted == Baseline::Deployed && !m_document.baselines().deployed() ? Baseline::Saved
                                                                                : m_wanted;
}

const Design &ChangesPanel::earlier() const
{
    return baseline() == Baseline::Deployed ? *m_document.baselines().deployed()
        : baseline() == Baseline::Saved     ? m_document.baselines().saved()
                                            : m_other;
}

void ChangesPanel::listBaselines()
{
    const auto add = [this](const QString &title, Baseline choice) {
        m_baselines->addItem(title, int(choice));
    };
    m_baselines->clear();
    if (m_document.baselines().deployed())
        add(tr("%1, as last deployed").arg(m_document.baselines().deployed()->name),
            Baseline::Deployed);
    add((m_files.path().isEmpty() && !m_document.source()) || m_document.baselines().isSavedPinned()
            ? tr("The design as it was opened")
            : tr("The saved file"),
        Baseline::Saved);
    if (!m_otherName.isEmpty())
        add(m_otherName, Baseline::Other);
    add(tr("Another design or template…"), Baseline::ChooseFile);
    add(tr("A folder of HCL…"), Baseline::ChooseFolder);
    m_baselines->setCurrentIndex(m_baselines->findData(int(baseline())));
    request();
}

void ChangesPanel::choose(Baseline choice)
{
    if (choice < Baseline::ChooseFile) {
        m_wanted = choice;
        return listBaselines();
    }
    const QString path = choice == Baseline::ChooseFile
        ? m_files.chooseFile(tr("Compare With"))
        : QFileDialog::getExistingDirectory(this, tr("Compare With"), m_files.folder());
    const std::optional<Import> loaded = path.isEmpty() ? std::nullopt : m_files.read(path);
    if (loaded && count(loaded->report, Severity::Error) > 0) {
        dialogs::tell(*this,
                      tr("Hearth cannot read a part of that file, so it cannot compare with it."),
                      tidied(loaded->report).first().format(path));
    } else if (loaded) {
        m_other
            = loaded->isSource ? arranged(loaded->design, m_document.project()) : loaded->design;
        m_otherName = QFileInfo(path).fileName();
        m_wanted = Baseline::Other;
    }
    listBaselines();
}

void ChangesPanel::request()
{
    if (!isVisible())
        return;
    m_sameSecrets->setVisible(
        std::ranges::any_of(m_document.project().parameters, &Parameter::secret));
    m_job.start([update = m_document.updateFrom(earlier(), baseline() == Baseline::Deployed),
                 sameSecrets = m_sameSecrets->isChecked()] {
        const auto [before, after] = update();
        const auto secrets = sameSecrets ? SecretKnowledge::allSameIn(after) : SecretKnowledge();
        return QList{predict(before, after, Target::Hot, secrets),
                     predict(before, after, Target::Hcl, secrets)};
    });
}

void ChangesPanel::showForecasts(const QList<Forecast> &forecasts)
{
    m_forecasts = forecasts;
    const QString current = m_table->currentItem() ? m_table->currentItem()->text(0) : QString();
    m_table->clear();
    m_rows.clear();
    m_fix->hide();
    if (!isVisible())
        return;

    QHash<QString, qsizetype> positions;
    for (const Forecast &forecast : std::as_const(m_forecasts)) {
        for (const Prediction &prediction : forecast.predictions) {
            const QString key = prediction.noun + ' ' + prediction.name;
            if (!positions.contains(key) || m_rows[positions[key]][forecast.target]) {
                positions.insert(key, m_rows.size());
                m_rows.emplace_back();
            }
            m_rows[positions[key]][forecast.target] = &prediction;
        }
        if (forecast.fix) {
            m_fix->setText(forecast.fix.title);
            m_fix->show();
        }
    }
    std::ranges::stable_sort(m_rows, std::greater(), [](const Row &row) {
        return std::max((row.hot ? row.hot : row.hcl)->gravity(),
                        (row.hcl ? row.hcl : row.hot)->gravity());
    });
    for (const Row &row : std::as_const(m_rows))
        addRow(row);

    m_table->setCurrentItem(
        m_table->findItems(current, Qt::MatchExactly).value(0, m_table->topLevelItem(0)));
    explain();
    const auto seesAll
        = [this] { return m_canvas.visibleRect().contains(m_canvas.scene().extent()); };
    const bool sawAll = seesAll();
    showChanges(m_canvas.scene(), m_document, formerDiagram(earlier(), m_document.openModule().id),
                m_forecasts);
    if (sawAll && !seesAll())
        m_canvas.fit(); // For the ghosts.
}

void ChangesPanel::addRow(const Row &row)
{
    auto *item = new QTreeWidgetItem(m_table, {eitherOf(row).noun + ' ' + eitherOf(row).name});
    item->setToolTip(0, widgets::toolTip(item->text(0)));
    for (const Target target : allTargets) {
        const int column = 1 + int(target);
        const Prediction *prediction = row[target];
        item->setText(column, prediction ? prediction->verdict() : "–");
        item->setForeground(
            column, NodeChange{prediction ? prediction->effect() : Effect::Ignore}.colour());
        if (!prediction)
            continue;
        if (prediction->loss != Loss::None || prediction->effect() == Effect::Refuse) {
            item->setFont(column, theme::font(13, QFont::DemiBold));
            item->setIcon(column, icons::of(Severity::Error));
        } else if (!prediction->warnings.isEmpty()) {
            item->setIcon(column, icons::of(Severity::Warning));
        }
    }
}

void ChangesPanel::explain()
{
    QStringList paragraphs;
    if (const int current = m_table->currentIndex().row();
        current >= 0 && current < m_rows.size()) {
        const auto told = [&](Target target) {
            const Prediction *prediction = m_rows[current][target];
            return prediction ? prediction->explanation().join(' ') : QString();
        };
        for (const Target target : allTargets) {
            if (!told(target).isEmpty())
                paragraphs << (told(Target::Hot) == told(Target::Hcl) ? ""
                                                                      : toolTitle(target) + ": ")
                        + told(target);
        }
    }
    QStringList totals;
    for (const Forecast &forecast : std::as_const(m_forecasts))
        totals << tr("In all, for %1: %2.").arg(toolTitle(forecast.target), forecast.summary());
    paragraphs << totals.join('\n');
    for (const Forecast &forecast : std::as_const(m_forecasts))
        paragraphs += forecast.blindSpots + forecast.caveats;
    paragraphs.removeDuplicates();
    m_explanation->setText(paragraphs.join("\n\n"));
}

void ChangesPanel::showEvent(QShowEvent *)
{
    listBaselines();
}

void ChangesPanel::hideEvent(QHideEvent *)
{
    m_canvas.scene().showChanges({}, {});
}

void ChangesPanel::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        request(); // The rows hold the theme's colours.
}

} // namespace hearth
