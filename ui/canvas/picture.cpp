#include "canvas/picture.h"

#include "canvas/canvas.h"

namespace sl {

QRectF Picture::viewportIn(const QRectF& box, const Theme& theme) const {
    return box.adjusted(0, 0, 0, -legendHeight(legend(theme), box.width()));
}

ViewWidget* Picture::createWidget() const {
    return new Canvas;
}

void Picture::print(QPainter& painter, const QRectF& box, const Moment& moment) const {
    const QRectF viewport = moment.unsolved ? box : viewportIn(box, *moment.theme);
    Moment onPaper = moment;
    onPaper.printed = true;
    paint(painter, Camera::fitting(framing(viewport.size(), moment), viewport), onPaper);
    if (!moment.unsolved)
        drawLegend(painter, box, legend(*moment.theme), *moment.theme);
}

} // namespace sl
