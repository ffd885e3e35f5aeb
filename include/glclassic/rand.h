/* The rand of Windows ends at 32767, and some labs count on it. */
#ifndef GLCLASSIC_RAND_H
#define GLCLASSIC_RAND_H
#pragma GCC system_header

#include <stdlib.h>

static __inline__ int glclassic_rand(void) { return rand() & 32767; }
#ifdef __cplusplus
namespace std {
using ::glclassic_rand;
}
#endif
#undef RAND_MAX
#define RAND_MAX 32767
#define rand glclassic_rand

#endif
