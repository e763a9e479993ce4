// The program hearth. It has no widgets, whose libraries take longer to load than most commands
// run.

#include "cli/dispatch.h"
#include "core/system/system.h"
#include "core/text/tr.h"

#include <QDir>

using namespace hearth;
using namespace hearth::cli;

static QString windowProgram(char *programName)
{
    int argumentCount = 1;
    const QCoreApplication application(argumentCount, &programName);
    return QDir(QCoreApplication::applicationDirPath()).filePath("hearth-window");
}

int main(int argc, char **argv)
{
    return dispatch(argc, argv, [argv](const QString &, const Options &) {
        const QString program = windowProgram(argv[0]);
        const QString failure = os::replaceProcess(program, argv);
        QTextStream(stderr)
            << Tr::tr("Hearth cannot start %1, which has the window and paints "
                      "pictures: %2. Keep that program in the same folder as hearth.\n")
                   .arg(program, failure);
        return ExitStatus::Failed;
    });
}
