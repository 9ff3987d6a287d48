// The breakers and the swash that they send up the beach keep one time. It counts waves.
float surfTime(vec2 place, float time) {
    return time * 0.17 + 0.35 * sin(place.x * 0.11 + place.y * 0.04) + 0.3 * sin(place.y * 0.13 - place.x * 0.05);
}
