#include "game/ui/play/animation.hpp"

#include <algorithm>
#include <array>

#include "game/protocol/knowledge.hpp"

namespace underweave {
namespace {

using mapgen::rgb;

constexpr std::chrono::milliseconds spark_time{22};
constexpr std::size_t most_spark_frames = 26;
constexpr int spark_life = 3;

/// A glyph that flares in one cell and fades over the next frames.
struct Spark {
  Point at;
  char32_t glyph = '*';
  Colour colour;
  int born = 0;
  int life = spark_life;
};

Colour element_colour(Element element) {
  static constexpr std::array<std::uint32_t, 7> colours{0xd7d7ff, 0xff8700, 0x87d7ff, 0xffff5f,
                                                        0x87d700, 0x5f87ff, 0xd787ff};
  return rgb(colours[static_cast<int>(element)]);
}

/// The sparks of each event in turn, and the frame on which the last is born.
class Fireworks {
 public:
  Fireworks(const Content& content, const PlayerView& view) : content_(content), view_(view) {
    for (const Event& event : view.events) {
      if (!view.topology.contains(event.at) || !view.topology.contains(event.from)) continue;
      if (event.kind == EventKind::arrival) sparks.clear();
      if (event.kind == EventKind::missile || event.kind == EventKind::bolt) add_flight(event);
      if (event.kind == EventKind::blast) add_blast(event);
      if (event.kind == EventKind::leap)
        for (const Point p : {event.from, event.at}) add({p, U'○', element_colour(Element::force), now_});
    }
  }

  std::vector<Spark> sparks;

 private:
  void add(const Spark& spark) {
    if (view_.sight[spark.at] != sight::none) sparks.push_back(spark);
  }

  void add_flight(const Event& event) {
    const bool thrown = event.kind == EventKind::missile;
    Point from = event.from;
    for (const Point p : view_.topology.line(event.from, event.at)) {
      const int way = static_cast<int>(view_.topology.direction(from, p).value_or(Direction::east));
      add({p, thrown ? static_cast<char32_t>(event.glyph) : U"─/│\\"[way % 4], element_colour(event.element), now_++,
           thrown ? 1 : spark_life});
      from = p;
    }
  }

  void add_blast(const Event& event) {
    for (const Point p : blast(ground_of(content_, view_), event.at, event.amount))
      add({p, U'☼', element_colour(event.element), now_ + view_.topology.distance(event.at, p), spark_life + 1});
    now_ += event.amount + 1;
  }

  const Content& content_;
  const PlayerView& view_;
  int now_ = 0;
};

}  // namespace

void animate_events(Ui& ui, const PlayerView& view, const Content& content, const Camera& camera) {
  const std::vector<Spark> sparks = Fireworks(content, view).sparks;
  if (sparks.empty()) return;
  int frames = 0;
  for (const Spark& spark : sparks) frames = std::max(frames, spark.born + spark.life);
  int frame = std::ranges::min(sparks, {}, &Spark::born).born;
  const int stride = 1 + (frames - frame) / static_cast<int>(most_spark_frames);
  const Ui::Screen screen(ui, Ui::Screen::part, [&] {
    for (const Spark& spark : sparks) {
      const int age = frame - spark.born;
      const std::optional<Point> at = camera.to_screen(spark.at);
      if (!at || age < 0 || age >= spark.life) continue;
      const Colour paper = spark.life == 1 ? Colour{} : blend(spark.colour, {}, 30 + 60 * age / spark.life);
      const Style style = ui.theme().adapted({age == 0 ? rgb(0xffffff) : spark.colour, paper, mapgen::attribute::bold});
      ui.canvas.fill(*camera.area_of(spark.at), {' ', style});
      ui.canvas[*at].glyph = spark.glyph;
    }
  });
  while (frame < frames && ui.pause(spark_time)) frame += stride;
}

}  // namespace underweave
