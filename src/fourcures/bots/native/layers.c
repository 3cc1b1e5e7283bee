/* The network's forward pass, as network.py defines it and with exactly the same results.
 *
 * A search scores a few dozen states at a time, where NumPy's calls cost more than its sums.
 */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>
#include <string.h>

enum { BLOCK = 32, WIDEST = 256, FEATURE_BITS = 5, GRID_BITS = 9 };
enum { COLOR, SEAT, TABLE, COLORS_OUT, SEATS_OUT, TOP, LAYERS };

typedef struct {
    int inputs, units;
    const int16_t *weights; /* by block of units, pair of inputs, unit and input */
    const int16_t *linear;  /* by input */
} Layer;

static void add_plainly(const Layer *layer, const int16_t *in, int32_t *sums) {
    const int16_t *weights = layer->weights;
    for (int start = 0; start < layer->units; start += BLOCK)
        for (int place = 0; place < layer->inputs; place += 2, weights += 2 * BLOCK)
            for (int unit = 0; unit < BLOCK; unit++)
                sums[start + unit] +=
                    in[place] * weights[2 * unit] + in[place + 1] * weights[2 * unit + 1];
}

static void (*add_layer)(const Layer *, const int16_t *, int32_t *) = add_plainly;

#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
#include <immintrin.h>
#define HAS_AVX2 __builtin_cpu_supports("avx2")
#define FOR_EACH_CPU __attribute__((target_clones("avx2", "default")))
#define INLINE inline __attribute__((always_inline))

__attribute__((target("avx2"))) static void add_with_avx2(
    const Layer *layer, const int16_t *in, int32_t *sums
) {
    const __m256i_u *weights = (const __m256i_u *)layer->weights;
    for (int start = 0; start < layer->units; start += BLOCK) {
        __m256i_u *out = (__m256i_u *)(sums + start);
        __m256i a = out[0], b = out[1], c = out[2], d = out[3];
        for (int place = 0; place < layer->inputs; place += 2, weights += 4) {
            int32_t both;
            memcpy(&both, in + place, sizeof both);
            __m256i pair = _mm256_set1_epi32(both);
            a = _mm256_add_epi32(a, _mm256_madd_epi16(pair, weights[0]));
            b = _mm256_add_epi32(b, _mm256_madd_epi16(pair, weights[1]));
            c = _mm256_add_epi32(c, _mm256_madd_epi16(pair, weights[2]));
            d = _mm256_add_epi32(d, _mm256_madd_epi16(pair, weights[3]));
        }
        out[0] = a, out[1] = b, out[2] = c, out[3] = d;
    }
}
#else
#define FOR_EACH_CPU
#define INLINE inline
#endif

/* Sets `sums` from a row of features, and returns the row's linear score. */
static INLINE int32_t read_row(const Layer *layer, const unsigned char *row, int32_t *sums) {
    int16_t in[WIDEST];
    int32_t score = 0;
    for (int place = 0; place < layer->inputs; place++) in[place] = row[place];
    for (int place = 0; place < layer->inputs; place++) score += in[place] * layer->linear[place];
    memset(sums, 0, layer->units * sizeof *sums);
    add_layer(layer, in, sums);
    return score;
}

static INLINE void activate(const int32_t *sums, int count, int bits, int16_t *out) {
    for (int unit = 0; unit < count; unit++) {
        int32_t rounded = ((sums[unit] > 0 ? sums[unit] : 0) + (1 << (bits - 1))) >> bits;
        out[unit] = (int16_t)(rounded < INT16_MAX ? rounded : INT16_MAX);
    }
}

static INLINE int32_t add_set(
    const Layer *first, const Layer *second, const unsigned char *rows, int count, int32_t *joint
) {
    int32_t hidden[WIDEST], pooled[WIDEST], score = 0;
    int16_t active[WIDEST];
    memset(pooled, 0, first->units * sizeof *pooled);
    for (int row = 0; row < count; row++) {
        score += read_row(first, rows + row * first->inputs, hidden);
        for (int unit = 0; unit < first->units; unit++)
            pooled[unit] += hidden[unit] > 0 ? hidden[unit] : 0;
    }
    activate(pooled, first->units, FEATURE_BITS, active);
    add_layer(second, active, joint);
    return score;
}

FOR_EACH_CPU static double score_state(
    const Layer *layers, const int16_t *out, const unsigned char *const *rows, const int *counts
) {
    const int finer = 1 << (GRID_BITS - FEATURE_BITS);
    int32_t joint[WIDEST], top[WIDEST];
    int16_t active[WIDEST];
    int64_t score = read_row(&layers[TABLE], rows[TABLE], joint);
    for (int unit = 0; unit < layers[TABLE].units; unit++) joint[unit] *= finer;
    score += add_set(&layers[COLOR], &layers[COLORS_OUT], rows[COLOR], counts[COLOR], joint);
    score += add_set(&layers[SEAT], &layers[SEATS_OUT], rows[SEAT], counts[SEAT], joint);
    score *= finer;
    activate(joint, layers[TABLE].units, GRID_BITS, active);
    memset(top, 0, layers[TOP].units * sizeof *top);
    add_layer(&layers[TOP], active, top);
    activate(top, layers[TOP].units, GRID_BITS, active);
    for (int unit = 0; unit < layers[TOP].units; unit++) score += active[unit] * out[unit];
    return (double)score / (1 << 2 * GRID_BITS);
}

/* Points each layer into the packed weights. Returns the output weights, or NULL on a misfit. */
static const int16_t *unpack(Layer *layers, const Py_buffer *packed) {
    Py_ssize_t used = 0, size = packed->len / (Py_ssize_t)sizeof(int16_t);
    layers[COLORS_OUT].inputs = layers[COLOR].units;
    layers[SEATS_OUT].inputs = layers[SEAT].units;
    layers[TOP].inputs = layers[COLORS_OUT].units = layers[SEATS_OUT].units = layers[TABLE].units;
    for (int n = 0; n < LAYERS; n++) {
        Layer *layer = &layers[n];
        if (layer->inputs < 1 || layer->inputs > WIDEST || layer->inputs % 2) return NULL;
        if (layer->units < 1 || layer->units > WIDEST || layer->units % BLOCK) return NULL;
        Py_ssize_t start = used;
        used += layer->inputs * (layer->units + (n <= TABLE));
        if (used > size) return NULL;
        layer->weights = (const int16_t *)packed->buf + start;
        layer->linear = layer->weights + layer->inputs * layer->units;
    }
    return used + layers[TOP].units == size ? (const int16_t *)packed->buf + used : NULL;
}

static PyObject *score_all(Layer *layers, const Py_buffer *packed, Py_buffer *sheets) {
    const int16_t *out = unpack(layers, packed);
    if (!out) return PyErr_Format(PyExc_ValueError, "the weights do not fit the layers' sizes");
    Py_ssize_t states = sheets[TABLE].len / layers[TABLE].inputs;
    int counts[TABLE + 1];
    for (int n = 0; n <= TABLE; n++) {
        counts[n] = states ? (int)(sheets[n].len / states / layers[n].inputs) : 0;
        if (states * counts[n] * layers[n].inputs != sheets[n].len)
            return PyErr_Format(PyExc_ValueError, "the rows do not fit the layers' sizes");
    }
    PyObject *scores = PyList_New(states);
    for (Py_ssize_t state = 0; scores && state < states; state++) {
        const unsigned char *rows[TABLE + 1];
        for (int n = 0; n <= TABLE; n++)
            rows[n] = (unsigned char *)sheets[n].buf + state * counts[n] * layers[n].inputs;
        PyObject *score = PyFloat_FromDouble(score_state(layers, out, rows, counts));
        if (score) PyList_SET_ITEM(scores, state, score);
        else Py_CLEAR(scores);
    }
    return scores;
}

static PyObject *log_odds(PyObject *module, PyObject *arguments) {
    Py_buffer sheets[TABLE + 1], packed;
    Layer layers[LAYERS];
    if (!PyArg_ParseTuple(
            arguments, "y*y*y*y*(iiiiiii)", &sheets[COLOR], &sheets[SEAT], &sheets[TABLE], &packed,
            &layers[COLOR].inputs, &layers[COLOR].units, &layers[SEAT].inputs, &layers[SEAT].units,
            &layers[TABLE].inputs, &layers[TABLE].units, &layers[TOP].units))
        return NULL;
    PyObject *scores = score_all(layers, &packed, sheets);
    for (int n = 0; n <= TABLE; n++) PyBuffer_Release(&sheets[n]);
    PyBuffer_Release(&packed);
    return scores;
}

static PyMethodDef methods[] = {{"log_odds", log_odds, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "layers", NULL, 0, methods};

PyMODINIT_FUNC PyInit_layers(void) {
#ifdef HAS_AVX2
    if (HAS_AVX2) add_layer = add_with_avx2;
#endif
    return PyModule_Create(&module);
}
