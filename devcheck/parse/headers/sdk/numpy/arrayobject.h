/* NumPy's scalar types and the everyday parts of its array API. */
#ifndef NUMPY_ARRAYOBJECT_H
#define NUMPY_ARRAYOBJECT_H
#include <Python.h>

#define __DC_NUMPY_INTEGER(bits) typedef int##bits##_t npy_int##bits; typedef uint##bits##_t npy_uint##bits;
__DC_NUMPY_INTEGER(8) __DC_NUMPY_INTEGER(16) __DC_NUMPY_INTEGER(32) __DC_NUMPY_INTEGER(64)
typedef Py_ssize_t npy_intp;
typedef size_t npy_uintp;
typedef unsigned char npy_bool;
typedef int npy_int;
typedef long npy_long;
typedef float npy_float, npy_float32;
typedef double npy_double, npy_float64;
typedef long double npy_longdouble;

enum NPY_TYPES {
  NPY_BOOL, NPY_BYTE, NPY_UBYTE, NPY_SHORT, NPY_USHORT, NPY_INT, NPY_UINT, NPY_LONG, NPY_ULONG, NPY_LONGLONG,
  NPY_ULONGLONG, NPY_FLOAT, NPY_DOUBLE, NPY_LONGDOUBLE, NPY_CFLOAT, NPY_CDOUBLE, NPY_CLONGDOUBLE,
  NPY_INT32 = NPY_INT, NPY_INT64 = NPY_LONG, NPY_FLOAT32 = NPY_FLOAT, NPY_FLOAT64 = NPY_DOUBLE,
  NPY_COMPLEX64 = NPY_CFLOAT, NPY_COMPLEX128 = NPY_CDOUBLE
};
typedef struct { PyObject_HEAD char kind, type; int type_num; npy_intp elsize; } PyArray_Descr;
typedef struct { PyObject_HEAD } PyArrayObject;

void *PyArray_DATA(const void *), import_array(void);
char *PyArray_BYTES(const void *);
int PyArray_NDIM(const void *), PyArray_TYPE(const void *), PyArray_Check(const void *),
    PyArray_ISCOMPLEX(const void *), PyArray_IS_C_CONTIGUOUS(const void *);
npy_intp *PyArray_DIMS(const void *), *PyArray_STRIDES(const void *), PyArray_DIM(const void *, int),
    PyArray_STRIDE(const void *, int), PyArray_SIZE(const void *), PyArray_NBYTES(const void *),
    PyArray_ITEMSIZE(const void *), PyDataType_ELSIZE(const void *);
PyArray_Descr *PyArray_DESCR(const void *);
PyObject *PyArray_SimpleNew(int, const npy_intp *, int);
#endif
