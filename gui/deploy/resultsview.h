#pragma once

#include "core/analysis/cloudprofile.h"

#include <QWidget>

class QGridLayout;

namespace hearth {

class Document;

/// What a deployment gave, each with a button that copies it, and how the design fits the quotas.
class ResultsView : public QWidget
{
    Q_OBJECT

public:
    using Values = QList<std::pair<QString, QString>>;

    explicit ResultsView(Document &document);

    void showValues(const Values &outputs, const Values &logins);

protected:
    void showEvent(QShowEvent *) override { showQuotas(); }

private:
    void showQuotas();

    Document &m_document;
    QGridLayout *m_values;
    QGridLayout *m_quotas;
};

} // namespace hearth
