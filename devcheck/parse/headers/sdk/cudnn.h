/* cuDNN's descriptor API. */
#ifndef __DEVCHECK_CUDNN_H
#define __DEVCHECK_CUDNN_H
#include <__devcheck_libraries.h>
#include <cuda_runtime.h>
__BEGIN_DECLS

#define CUDNN_MAJOR 9
#define CUDNN_MINOR 7
#define CUDNN_PATCHLEVEL 0
#define CUDNN_VERSION 90700
#define CUDNN_DIM_MAX 8
#define CUDNN_BN_MIN_EPSILON 0.0
typedef struct cudnnContext *cudnnHandle_t;
__DC_ENUM(cudnnStatus_t, CUDNN_STATUS_, SUCCESS, NOT_INITIALIZED, ALLOC_FAILED, BAD_PARAM, INTERNAL_ERROR,
          INVALID_VALUE, ARCH_MISMATCH, MAPPING_ERROR, EXECUTION_FAILED, NOT_SUPPORTED, LICENSE_ERROR)
__DC_ENUM(cudnnDataType_t, CUDNN_DATA_, FLOAT, DOUBLE, HALF, INT8, INT32, UINT8, BFLOAT16, INT64)
__DC_ENUM(cudnnTensorFormat_t, CUDNN_TENSOR_, NCHW, NHWC, NCHW_VECT_C)
__DC_ENUM(cudnnMathType_t, CUDNN_, DEFAULT_MATH, TENSOR_OP_MATH, TENSOR_OP_MATH_ALLOW_CONVERSION, FMA_MATH)
__DC_ENUM(cudnnNanPropagation_t, CUDNN_, NOT_PROPAGATE_NAN, PROPAGATE_NAN)
__DC_ENUM(cudnnConvolutionMode_t, CUDNN_, CONVOLUTION, CROSS_CORRELATION)
__DC_ENUM(cudnnActivationMode_t, CUDNN_ACTIVATION_, SIGMOID, RELU, TANH, CLIPPED_RELU, ELU, IDENTITY, SWISH)
__DC_ENUM(cudnnPoolingMode_t, CUDNN_POOLING_, MAX, AVERAGE_COUNT_INCLUDE_PADDING,
          AVERAGE_COUNT_EXCLUDE_PADDING, MAX_DETERMINISTIC)
__DC_ENUM(cudnnSoftmaxAlgorithm_t, CUDNN_SOFTMAX_, FAST, ACCURATE, LOG)
__DC_ENUM(cudnnSoftmaxMode_t, CUDNN_SOFTMAX_MODE_, INSTANCE, CHANNEL)
__DC_ENUM(cudnnBatchNormMode_t, CUDNN_BATCHNORM_, PER_ACTIVATION, SPATIAL, SPATIAL_PERSISTENT)
__DC_ENUM(cudnnLRNMode_t, CUDNN_LRN_, CROSS_CHANNEL_DIM1)
__DC_ENUM(cudnnOpTensorOp_t, CUDNN_OP_TENSOR_, ADD, MUL, MIN, MAX, SQRT, NOT)
__DC_ENUM(cudnnConvolutionFwdAlgo_t, CUDNN_CONVOLUTION_FWD_ALGO_, IMPLICIT_GEMM, IMPLICIT_PRECOMP_GEMM, GEMM,
          DIRECT, FFT, FFT_TILING, WINOGRAD, WINOGRAD_NONFUSED, COUNT)
__DC_ENUM(cudnnConvolutionBwdDataAlgo_t, CUDNN_CONVOLUTION_BWD_DATA_ALGO_, 0, 1, FFT, FFT_TILING, WINOGRAD,
          WINOGRAD_NONFUSED, COUNT)
__DC_ENUM(cudnnConvolutionBwdFilterAlgo_t, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_, 0, 1, FFT, 3, WINOGRAD,
          WINOGRAD_NONFUSED, FFT_TILING, COUNT)
#define __DC_DNN_CALL(prefix, name) cudnnStatus_t prefix##name(const void *, ...);
#define __DC_DNN_DESCRIPTOR(_, Name) \
  typedef struct cudnn##Name##Struct *cudnn##Name##Descriptor_t; \
  __DC_DNN_CALL(cudnnCreate, Name##Descriptor) __DC_DNN_CALL(cudnnDestroy, Name##Descriptor)
__DC_EACH(__DC_DNN_DESCRIPTOR, , Tensor, Filter, Convolution, Activation, Pooling, Dropout, LRN, OpTensor,
          ReduceTensor, RNN)
#define __DC_DNN_ACCESSORS(_, Name) \
  __DC_DNN_CALL(cudnnSet, Name##Descriptor) __DC_DNN_CALL(cudnnGet, Name##Descriptor)
__DC_EACH(__DC_DNN_ACCESSORS, , Tensor4d, TensorNd, Filter4d, FilterNd, Convolution2d, ConvolutionNd,
          Activation, Pooling2d, PoolingNd, Dropout, LRN, OpTensor, ReduceTensor)
#define __DC_DNN_PASS(Short, Name) \
  typedef struct { \
    cudnnConvolution##Short##Algo_t algo; cudnnStatus_t status; float time; size_t memory; int determinism; \
    cudnnMathType_t mathType; int reserved[3]; \
  } cudnnConvolution##Short##AlgoPerf_t; \
  __DC_DNN_CALL(cudnnConvolution, Name) __DC_DNN_CALL(cudnnFindConvolution, Name##Algorithm) \
  __DC_EACH(__DC_DNN_CALL, cudnnGetConvolution, Name##Algorithm_v7, Name##AlgorithmMaxCount, \
            Name##WorkspaceSize)
__DC_DNN_PASS(Fwd, Forward) __DC_DNN_PASS(BwdData, BackwardData) __DC_DNN_PASS(BwdFilter, BackwardFilter)
__DC_EACH(__DC_DNN_CALL, cudnn, Create, Destroy, SetStream, GetStream, AddTensor, OpTensor, ScaleTensor,
          SetTensor, TransformTensor, ReduceTensor, SetTensor4dDescriptorEx, DeriveBNTensorDescriptor,
          SetConvolutionMathType, SetConvolutionGroupCount, ConvolutionBackwardBias)
__DC_EACH(__DC_DNN_CALL, cudnn, ActivationForward, ActivationBackward, PoolingForward, PoolingBackward,
          SoftmaxForward, SoftmaxBackward, DropoutForward, DropoutBackward, DropoutGetStatesSize,
          DropoutGetReserveSpaceSize, LRNCrossChannelForward, LRNCrossChannelBackward)
__DC_EACH(__DC_DNN_CALL, cudnn, BatchNormalizationForwardTraining, BatchNormalizationForwardInference,
          BatchNormalizationBackward, ConvolutionBiasActivationForward, GetConvolution2dForwardOutputDim,
          GetConvolutionNdForwardOutputDim, GetPooling2dForwardOutputDim, GetPoolingNdForwardOutputDim)
const char *cudnnGetErrorString(cudnnStatus_t);
size_t cudnnGetVersion(void), cudnnGetCudartVersion(void);

__END_DECLS
#endif
