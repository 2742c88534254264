// Lets TSan work with a Qt that was built without it. The linker sends the program's calls here.

#include <QThreadPool>

extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);

namespace sl::test {

void realStart(QThreadPool* pool, QRunnable* task, int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
bool realWait(QThreadPool* pool, int milliseconds) asm("__real__ZN11QThreadPool11waitForDoneEi");
int realClone(int (*child)(void*), void* stack, int flags, void* argument, int* pidFile) asm("__clone");

int cloneUnseen(int (*child)(void*), void* stack, int flags, void* argument, int* pidFile) asm("clone");
void startTask(QThreadPool* pool, QRunnable* task, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
void startFunction(QThreadPool* pool, std::function<void()> function,
                   int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
bool waitForPool(QThreadPool* pool, int milliseconds) asm("__wrap__ZN11QThreadPool11waitForDoneEi");

namespace {

/// Tells TSan of the order that the pool's own locks give.
class AnnouncedTask : public QRunnable {
public:
    AnnouncedTask(QThreadPool* pool, QRunnable* task) : pool_(pool), task_(task) {}

    void run() override {
        __tsan_acquire(this);
        const bool isOurs = task_->autoDelete();
        task_->run();
        if (isOurs)
            delete task_;
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    QRunnable* task_;
};

} // namespace

/// The child of a QProcess shares our memory until it starts its program, so TSan would take us for that child.
int cloneUnseen(int (*child)(void*), void* stack, int flags, void* argument, int* pidFile) {
    return realClone(child, stack, flags, argument, pidFile);
}

void startTask(QThreadPool* pool, QRunnable* task, int priority) {
    auto* announced = new AnnouncedTask(pool, task);
    __tsan_release(announced);
    realStart(pool, announced, priority);
}

void startFunction(QThreadPool* pool, std::function<void()> function, int priority) {
    startTask(pool, QRunnable::create(std::move(function)), priority);
}

bool waitForPool(QThreadPool* pool, int milliseconds) {
    const bool isDone = realWait(pool, milliseconds);
    if (isDone)
        __tsan_acquire(pool);
    return isDone;
}

} // namespace sl::test
