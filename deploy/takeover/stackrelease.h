#pragma once

#include "deploy/heat/heldresources.h"

namespace hearth::deploy {

// These throw, as a Session's functions do, and can all be run again after that.

/// Waits for any work in progress, and gives the stack as it is then.
Stack awaitStack(Session &session, Stack stack);

/// Reasons why Heat might delete an object even though it is told to retain them all. If the stack
/// `wasComplete` with the same objects, a later failed update is not such a reason.
Diagnostics obstaclesToRelease(Session &session, const Stack &root, const HeldResources &tree,
                               bool wasComplete);

/// Updates the stack and each that is nested in it, and then checks that all of them retain.
void retainAll(Session &session, const Stack &root, const HeldResources &tree);

/// Deletes what is left of them, in that order.
void deleteStacks(Session &session, const QList<Stack> &stacks);

/// The root, and then the nested stacks, each after the one that holds it.
QList<Stack> stacksOf(const Stack &root, const HeldResources &tree);

} // namespace hearth::deploy
