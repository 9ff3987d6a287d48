// The eye, for a fragment shader that works in the plan. Where the plan is bent, each point has its own view of the
// eye and of the key light, from fold.glsl.
#include "lighting.glsl"
#ifdef BENT
in vec3 bentEye;
in vec3 bentKey;
#define eye bentEye
#define towardKey bentKey
#else
uniform vec3 eye;
#endif
