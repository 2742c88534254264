#include "support/command.h"

#include <QJsonDocument>
#include <QProcess>

namespace sl::test {

QJsonObject Finished::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished searchlight(const QStringList& arguments, const QByteArray& input) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    environment.insert("LC_ALL", "C");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(PROJECT_ROOT "/tests/cases");
    process.start(PROGRAM, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1); // Qt Test's watchdog ends one that hangs.
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

QJsonObject runJson(const QString& problem, const QStringList& settings) {
    QStringList arguments{"run", problem, "--json"};
    for (const QString& setting : settings)
        arguments << "--set" << setting;
    const Finished finished = searchlight(arguments);
    if (finished.exitCode != 0)
        qWarning("%s", qPrintable(finished.err));
    return finished.json();
}

} // namespace sl::test
