/* The everyday parts of CPython's C API, for extension modules that hold kernels. */
#ifndef Py_PYTHON_H
#define Py_PYTHON_H
#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PY_MAJOR_VERSION 3
#define PY_MINOR_VERSION 12
#define PY_VERSION_HEX 0x030c0000

typedef __PTRDIFF_TYPE__ Py_ssize_t;
typedef struct _typeobject PyTypeObject;
typedef struct _object { Py_ssize_t ob_refcnt; PyTypeObject *ob_type; } PyObject;
typedef struct { PyObject ob_base; Py_ssize_t ob_size; } PyVarObject;
struct _typeobject { PyVarObject ob_base; const char *tp_name; Py_ssize_t tp_basicsize, tp_itemsize; };
typedef struct { double real, imag; } Py_complex;
typedef PyObject *(*PyCFunction)(PyObject *, PyObject *);
typedef struct PyMethodDef { const char *ml_name; PyCFunction ml_meth; int ml_flags; const char *ml_doc; } PyMethodDef;
enum { METH_VARARGS = 1, METH_KEYWORDS = 2, METH_NOARGS = 4, METH_O = 8 };

#define PyObject_HEAD PyObject ob_base;
#define PyObject_VAR_HEAD PyVarObject ob_base;
#define PyObject_New(type, kind) ((type *)malloc(sizeof(type)))
#define PyObject_NEW PyObject_New
#define Py_RETURN_NONE return Py_None
#define Py_RETURN_TRUE return Py_True
#define Py_RETURN_FALSE return Py_False
#define Py_BEGIN_ALLOW_THREADS {
#define Py_END_ALLOW_THREADS }
#define PyMODINIT_FUNC PyObject *

extern PyObject *Py_None, *Py_True, *Py_False, *PyExc_Exception, *PyExc_IndexError, *PyExc_MemoryError,
    *PyExc_NotImplementedError, *PyExc_RuntimeError, *PyExc_TypeError, *PyExc_ValueError;
void Py_INCREF(const void *), Py_DECREF(const void *), Py_XINCREF(const void *), Py_XDECREF(const void *),
    PyObject_Del(void *), PyObject_DEL(void *), PyErr_SetString(PyObject *, const char *), PyErr_Clear(void),
    PyErr_Print(void), *PyLong_AsVoidPtr(PyObject *), *PyCapsule_GetPointer(PyObject *, const char *);
int PyArg_ParseTuple(PyObject *, const char *, ...),
    PyArg_ParseTupleAndKeywords(PyObject *, PyObject *, const char *, ...), PyObject_IsTrue(PyObject *),
    PyObject_HasAttrString(PyObject *, const char *), PyType_Ready(PyTypeObject *);
long PyLong_AsLong(PyObject *);
double PyFloat_AsDouble(PyObject *);
Py_complex PyComplex_AsCComplex(PyObject *);
Py_ssize_t PyList_Size(PyObject *), PyTuple_Size(PyObject *), PyLong_AsSsize_t(PyObject *);
PyObject *Py_BuildValue(const char *, ...), *PyErr_Format(PyObject *, const char *, ...), *PyErr_Occurred(void),
    *PyErr_NoMemory(void), *PyLong_FromLong(long), *PyLong_FromVoidPtr(void *), *PyFloat_FromDouble(double),
    *PyComplex_FromDoubles(double, double), *PyObject_GetAttrString(PyObject *, const char *),
    *PyList_GetItem(PyObject *, Py_ssize_t), *PyTuple_GetItem(PyObject *, Py_ssize_t),
    *PyDict_GetItemString(PyObject *, const char *);
#endif
