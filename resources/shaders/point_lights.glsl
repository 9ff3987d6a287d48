// The light of bonuses and goals. A loop whose count is a uniform costs a software rasteriser several lights more.
uniform vec4 lightPlaces[6]; // With the inverse square of the range in w.
uniform vec4 lightColours[6];
#ifdef ONE_LIGHT
const int lightCount = 1;
#else
const int lightCount = 6;
#endif

vec3 pointLight(vec3 point, vec3 normal) {
    vec3 light = vec3(0.0);
    for (int at = 0; at < lightCount; ++at) {
        vec3 toLight = lightPlaces[at].xyz - point;
        float squared = dot(toLight, toLight);
        float fade = max(1.0 - squared * lightPlaces[at].w, 0.0);
        light += lightColours[at].rgb * (fade * fade * max(dot(toLight, normal), 0.0) / (squared + 0.2));
    }
    return light;
}
