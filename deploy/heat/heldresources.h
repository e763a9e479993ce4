#pragma once

#include "deploy/heat/nestedstacks.h"

namespace hearth::deploy {

/// A resource of a stack, as it is now.
struct HeldResource {
    enum class Condition {
        Absent, ///< It has no object: it was never begun, failed at once, or is deleted.
        Unfinished, ///< Its creation failed, and left an object.
        Failed, ///< In some later action.
        Sound,
    };

    QString type = {};
    Condition condition = Condition::Absent;
    bool neverBegun = false;
    QStringList requiredBy = {}; ///< Paths.
    QString physicalId = {};
    QString status = {}; ///< Such as UPDATE_FAILED.
    Stack stack = {}; ///< The one that holds it.
    Stack nested = {}; ///< Its object, if that is a stack.

    bool isNested() const { return !nested.id.isEmpty(); }
};

/// By path.
using HeldResources = QMap<QString, HeldResource>;

/// Those of the stack and of all that are nested in it.
HeldResources readHeldResources(Session &session, const Stack &stack, NestedStacks &nested);

bool isAutoscaling(const HeldResource &held);
/// Whether the resource only joins or configures other objects, so that its id is not a cloud
/// object's.
bool hasNoIdOfItsOwn(const HeldResource &held);
/// The paths of the resources in the nested stack at that path.
QStringList membersOf(const QString &group, const HeldResources &tree);

} // namespace hearth::deploy
