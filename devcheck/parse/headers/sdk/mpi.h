/* Everyday MPI, with MPICH's integer handles. Calls take any arguments after the first. */
#ifndef __DEVCHECK_MPI_H
#define __DEVCHECK_MPI_H
#include <stddef.h>
#include <stdint.h>
__BEGIN_DECLS

#define MPI_VERSION 3
#define MPI_SUBVERSION 1
typedef int MPI_Comm, MPI_Datatype, MPI_Op, MPI_Request, MPI_Group, MPI_Info, MPI_Win, MPI_Errhandler,
    MPI_Fint;
typedef int64_t MPI_Aint, MPI_Offset, MPI_Count;
typedef struct __mpi_file *MPI_File;
typedef struct MPI_Status { int __count[2], MPI_SOURCE, MPI_TAG, MPI_ERROR; } MPI_Status;
typedef void MPI_User_function(void *, void *, int *, MPI_Datatype *);

#define MPI_SUCCESS 0
#define MPI_ANY_SOURCE (-2)
#define MPI_ANY_TAG (-1)
#define MPI_PROC_NULL (-1)
#define MPI_UNDEFINED (-32766)
#define MPI_MAX_PROCESSOR_NAME 128
#define MPI_MAX_ERROR_STRING 512
#define MPI_MAX_LIBRARY_VERSION_STRING 8192
#define MPI_IN_PLACE ((void *)-1)
#define MPI_BOTTOM ((void *)0)
#define MPI_STATUS_IGNORE ((MPI_Status *)1)
#define MPI_STATUSES_IGNORE ((MPI_Status *)1)
enum {
  MPI_COMM_NULL = 1, MPI_COMM_WORLD, MPI_COMM_SELF, MPI_COMM_TYPE_SHARED, MPI_REQUEST_NULL, MPI_INFO_NULL,
  MPI_GROUP_NULL, MPI_DATATYPE_NULL, MPI_OP_NULL, MPI_WIN_NULL, MPI_ERRORS_RETURN, MPI_ERRORS_ARE_FATAL,
  MPI_THREAD_SINGLE, MPI_THREAD_FUNNELED, MPI_THREAD_SERIALIZED, MPI_THREAD_MULTIPLE, MPI_ORDER_C,
  MPI_ORDER_FORTRAN, MPI_IDENT, MPI_CONGRUENT, MPI_SIMILAR, MPI_UNEQUAL, MPI_ERR_OTHER, MPI_TAG_UB, MPI_APPNUM,
  MPI_MODE_CREATE, MPI_MODE_RDONLY, MPI_MODE_WRONLY, MPI_MODE_RDWR, MPI_CHAR, MPI_SIGNED_CHAR,
  MPI_UNSIGNED_CHAR, MPI_BYTE, MPI_PACKED, MPI_SHORT, MPI_UNSIGNED_SHORT, MPI_INT, MPI_INTEGER, MPI_UNSIGNED,
  MPI_LONG, MPI_UNSIGNED_LONG, MPI_LONG_LONG, MPI_LONG_LONG_INT, MPI_UNSIGNED_LONG_LONG, MPI_FLOAT,
  MPI_DOUBLE, MPI_LONG_DOUBLE, MPI_C_BOOL, MPI_CXX_BOOL, MPI_COMPLEX, MPI_DOUBLE_COMPLEX, MPI_C_FLOAT_COMPLEX,
  MPI_C_DOUBLE_COMPLEX, MPI_INT8_T, MPI_INT16_T, MPI_INT32_T, MPI_INT64_T, MPI_UINT8_T, MPI_UINT16_T,
  MPI_UINT32_T, MPI_UINT64_T, MPI_2INT, MPI_FLOAT_INT, MPI_DOUBLE_INT, MPI_AINT, MPI_SUM, MPI_PROD, MPI_MAX,
  MPI_MIN, MPI_MAXLOC, MPI_MINLOC, MPI_LAND, MPI_LOR, MPI_LXOR, MPI_BAND, MPI_BOR, MPI_BXOR, MPI_REPLACE
};

#define __DC_MPI_CALL(First, name) int MPI_##name(First, ...);
__DC_EACH(__DC_MPI_CALL, const void *, Init, Init_thread, Initialized, Finalized, Query_thread, Get_version,
          Get_processor_name, Get_library_version, Get_count, Get_address, Free_mem, Pack, Unpack)
__DC_EACH(__DC_MPI_CALL, const void *, Send, Ssend, Bsend, Isend, Issend, Recv, Irecv, Sendrecv,
          Sendrecv_replace, Send_init, Recv_init, Start, Wait, Test, Cancel, Request_free)
__DC_EACH(__DC_MPI_CALL, const void *, Bcast, Ibcast, Reduce, Ireduce, Allreduce, Iallreduce, Reduce_scatter,
          Scan, Exscan, Gather, Gatherv, Scatter, Scatterv, Allgather, Allgatherv)
__DC_EACH(__DC_MPI_CALL, const void *, Alltoall, Alltoallv, Alltoallw, Ialltoall, Comm_free, Group_free,
          Type_commit, Type_free, Op_free, Info_create, Info_free, Win_create, Win_free, Put, Get, Accumulate)
__DC_EACH(__DC_MPI_CALL, int, Abort, Barrier, Ibarrier, Comm_rank, Comm_size, Comm_dup, Comm_split,
          Comm_split_type, Comm_create, Comm_group, Comm_compare, Comm_set_errhandler, Comm_get_attr,
          Comm_f2c, Comm_c2f, Error_string)
__DC_EACH(__DC_MPI_CALL, int, Waitall, Waitany, Waitsome, Testall, Testany, Startall, Probe, Iprobe,
          Group_incl, Group_translate_ranks, Cart_create, Cart_coords, Cart_rank, Cart_shift, Cart_get,
          Dims_create)
__DC_EACH(__DC_MPI_CALL, int, Type_size, Type_contiguous, Type_vector, Type_indexed, Type_create_struct,
          Type_create_subarray, Type_create_resized, Type_get_extent, Info_set, Win_fence, Win_lock,
          Win_unlock, Alloc_mem, File_open)
__DC_EACH(__DC_MPI_CALL, const void *, File_close, File_set_view, File_read_at, File_write_at, File_read_all,
          File_write_all)
int MPI_Finalize(void), MPI_Op_create(MPI_User_function *, int, MPI_Op *);
double MPI_Wtime(void), MPI_Wtick(void);

__END_DECLS
#endif
