#pragma once

#include "canvas/picture.h"
#include "games/connect_four/match.h"

namespace sl::games::connect_four {

/// The game itself. A Thing's detail is a column.
class MatchView : public Picture {
public:
    explicit MatchView(const Match& shown);

    void paint(QPainter& painter, const Camera& camera, const Moment& moment) const override;
    Thing thingAt(QPointF screen, const Camera& camera, const Moment& moment) const override;
    QSizeF printSize(const Moment& /*moment*/) const override { return {640, 520}; }

    static QRectF boardBox(const QRectF& viewport);

    const Match match;

private:
    QString caption(const Moment& moment) const;
};

} // namespace sl::games::connect_four
