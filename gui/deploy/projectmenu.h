#pragma once

#include "deploy/heat/stack.h"

class QMenu;

namespace hearth {

/// What can be done with the objects that a project has already.
struct ProjectActions {
    std::function<void(const QString &stack)> draw; ///< The name is empty for the whole project.
    std::function<void(const deploy::Stack &)> openTemplates;
    std::function<void(const deploy::Stack &)> takeOver;
    std::function<void()> exportForAdoption;
};

void fillProjectMenu(QMenu &menu, const QList<deploy::Stack> &stacks,
                     const ProjectActions &actions);

} // namespace hearth
