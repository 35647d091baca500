#include <ledge/input.hpp>

namespace ledge {

bool Button::set(bool down) {
    const bool is_press = down && !held_;
    if (is_press) press();
    held_ = down;
    return is_press;
}

void Button::press() {
    constexpr std::uint8_t most_waiting = 2;
    if (waiting_ < most_waiting) ++waiting_;
}

bool Button::sample() {
    pressed_ = waiting_ > 0 && !sampled_;
    sampled_ = waiting_ > 0 ? pressed_ : held_;
    if (pressed_) --waiting_;
    return sampled_;
}

std::size_t Pointers::index_of(std::int64_t id) const {
    std::size_t index = 0;
    while (index < count_ && pointers_[index].id != id) ++index;
    return index;
}

const Pointer* Pointers::find(std::int64_t id) const {
    const std::size_t index = index_of(id);
    return index < count_ ? &pointers_[index] : nullptr;
}

bool Pointers::press(std::int64_t id, Vec2 position) {
    if (find(id) != nullptr || count_ == pointers_.size()) return false;
    pointers_[count_++] = {id, position, position};
    return true;
}

void Pointers::move(std::int64_t id, Vec2 position) {
    if (const std::size_t index = index_of(id); index < count_) pointers_[index].position = position;
}

void Pointers::release(std::int64_t id) {
    if (const std::size_t index = index_of(id); index < count_) pointers_[index] = pointers_[--count_];
}

double stick_axis(int raw, double dead_zone) {
    const double tilt = std::min(std::abs(raw / 32767.0), 1.0);
    return tilt <= dead_zone ? 0 : std::copysign((tilt - dead_zone) / (1 - dead_zone), raw);
}

} // namespace ledge
