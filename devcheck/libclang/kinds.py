"""The values of libclang's `CXCursorKind` and `CXTypeKind` that devcheck tells apart."""

from typing import Final


class K:
    """Cursor kinds."""

    UNEXPOSED_DECL: Final = 1
    STRUCT_DECL: Final = 2
    UNION_DECL: Final = 3
    CLASS_DECL: Final = 4
    ENUM_DECL: Final = 5
    FIELD_DECL: Final = 6
    ENUM_CONSTANT_DECL: Final = 7
    FUNCTION_DECL: Final = 8
    VAR_DECL: Final = 9
    PARM_DECL: Final = 10
    TYPEDEF_DECL: Final = 20
    CXX_METHOD: Final = 21
    NAMESPACE: Final = 22
    LINKAGE_SPEC: Final = 23
    CONSTRUCTOR: Final = 24
    DESTRUCTOR: Final = 25
    CONVERSION_FUNCTION: Final = 26
    FUNCTION_TEMPLATE: Final = 30
    CLASS_TEMPLATE: Final = 31
    CLASS_TEMPLATE_PARTIAL_SPECIALIZATION: Final = 32
    TEMPLATE_TYPE_PARAMETER: Final = 27
    TEMPLATE_NON_TYPE_PARAMETER: Final = 28
    USING_DECLARATION: Final = 35
    TYPE_ALIAS_DECL: Final = 36
    TYPE_REF: Final = 43
    TEMPLATE_REF: Final = 45
    MEMBER_REF: Final = 47
    OVERLOADED_DECL_REF: Final = 49
    VARIABLE_REF: Final = 50
    UNEXPOSED_EXPR: Final = 100
    DECL_REF_EXPR: Final = 101
    MEMBER_REF_EXPR: Final = 102
    CALL_EXPR: Final = 103
    INTEGER_LITERAL: Final = 106
    FLOATING_LITERAL: Final = 107
    STRING_LITERAL: Final = 109
    CHARACTER_LITERAL: Final = 110
    PAREN_EXPR: Final = 111
    UNARY_OPERATOR: Final = 112
    ARRAY_SUBSCRIPT_EXPR: Final = 113
    BINARY_OPERATOR: Final = 114
    COMPOUND_ASSIGNMENT_OPERATOR: Final = 115
    CONDITIONAL_OPERATOR: Final = 116
    CSTYLE_CAST_EXPR: Final = 117
    COMPOUND_LITERAL_EXPR: Final = 118
    INIT_LIST_EXPR: Final = 119
    STATEMENT_EXPR: Final = 121
    GENERIC_SELECTION_EXPR: Final = 122
    GNU_NULL_EXPR: Final = 123
    CXX_STATIC_CAST_EXPR: Final = 124
    CXX_DYNAMIC_CAST_EXPR: Final = 125
    CXX_REINTERPRET_CAST_EXPR: Final = 126
    CXX_CONST_CAST_EXPR: Final = 127
    CXX_FUNCTIONAL_CAST_EXPR: Final = 128
    CXX_TYPEID_EXPR: Final = 129
    CXX_BOOL_LITERAL_EXPR: Final = 130
    CXX_NULL_PTR_LITERAL_EXPR: Final = 131
    CXX_THIS_EXPR: Final = 132
    CXX_THROW_EXPR: Final = 133
    CXX_NEW_EXPR: Final = 134
    CXX_DELETE_EXPR: Final = 135
    CXX_UNARY_EXPR: Final = 136
    LAMBDA_EXPR: Final = 144
    CONCEPT_SPECIALIZATION_EXPR: Final = 153
    REQUIRES_EXPR: Final = 154
    CXX_PAREN_LIST_INIT_EXPR: Final = 155
    LABEL_STMT: Final = 201
    COMPOUND_STMT: Final = 202
    CASE_STMT: Final = 203
    DEFAULT_STMT: Final = 204
    IF_STMT: Final = 205
    SWITCH_STMT: Final = 206
    WHILE_STMT: Final = 207
    DO_STMT: Final = 208
    FOR_STMT: Final = 209
    GOTO_STMT: Final = 210
    CONTINUE_STMT: Final = 212
    BREAK_STMT: Final = 213
    RETURN_STMT: Final = 214
    ASM_STMT: Final = 215
    CXX_CATCH_STMT: Final = 223
    CXX_TRY_STMT: Final = 224
    CXX_FOR_RANGE_STMT: Final = 225
    NULL_STMT: Final = 230
    DECL_STMT: Final = 231
    UNEXPOSED_ATTR: Final = 400
    CXX_FINAL_ATTR: Final = 404
    ANNOTATE_ATTR: Final = 406
    CUDA_CONSTANT_ATTR: Final = 412
    CUDA_DEVICE_ATTR: Final = 413
    CUDA_GLOBAL_ATTR: Final = 414
    CUDA_HOST_ATTR: Final = 415
    CUDA_SHARED_ATTR: Final = 416
    MACRO_DEFINITION: Final = 501
    MACRO_EXPANSION: Final = 502
    INCLUSION_DIRECTIVE: Final = 503
    STATIC_ASSERT: Final = 602
    FRIEND_DECL: Final = 603


FUNCTIONS = frozenset(
    {K.FUNCTION_DECL, K.CXX_METHOD, K.CONSTRUCTOR, K.DESTRUCTOR, K.CONVERSION_FUNCTION}
)
RECORDS = frozenset({K.STRUCT_DECL, K.UNION_DECL, K.CLASS_DECL})
CLASS_TEMPLATES = frozenset({K.CLASS_TEMPLATE, K.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION})
VARIABLES = frozenset({K.VAR_DECL, K.PARM_DECL})
EXPRESSIONS = frozenset({*range(100, 200), 280})
STATEMENTS = frozenset(range(200, 280))
ATTRIBUTES = frozenset(range(400, 500))
CASTS = frozenset(
    {
        K.CSTYLE_CAST_EXPR,
        K.CXX_STATIC_CAST_EXPR,
        K.CXX_REINTERPRET_CAST_EXPR,
        K.CXX_CONST_CAST_EXPR,
        K.CXX_FUNCTIONAL_CAST_EXPR,
    }
)


class T:
    """Type kinds."""

    INVALID: Final = 0
    UNEXPOSED: Final = 1
    VOID: Final = 2
    BOOL: Final = 3
    CHAR_U: Final = 4
    ULONG: Final = 10
    UINT128: Final = 12
    CHAR_S: Final = 13
    SCHAR: Final = 14
    LONG: Final = 18
    INT128: Final = 20
    FLOAT: Final = 21
    DOUBLE: Final = 22
    LONG_DOUBLE: Final = 23
    NULL_POINTER: Final = 24
    OVERLOAD: Final = 25
    DEPENDENT: Final = 26
    FLOAT128: Final = 30
    HALF: Final = 31
    FLOAT16: Final = 32
    BFLOAT16: Final = 39
    IBM128: Final = 40
    COMPLEX: Final = 100
    POINTER: Final = 101
    LVALUE_REFERENCE: Final = 103
    RVALUE_REFERENCE: Final = 104
    RECORD: Final = 105
    ENUM: Final = 106
    FUNCTION_NO_PROTO: Final = 110
    FUNCTION_PROTO: Final = 111
    CONSTANT_ARRAY: Final = 112
    VECTOR: Final = 113
    INCOMPLETE_ARRAY: Final = 114
    VARIABLE_ARRAY: Final = 115
    AUTO: Final = 118
    EXT_VECTOR: Final = 176
    ATOMIC: Final = 177


INTEGERS = frozenset(range(T.BOOL, T.INT128 + 1))
FLOATS = frozenset(
    {T.FLOAT, T.DOUBLE, T.LONG_DOUBLE, T.FLOAT128, T.HALF, T.FLOAT16, T.BFLOAT16, T.IBM128}
)
REFERENCES = frozenset({T.LVALUE_REFERENCE, T.RVALUE_REFERENCE})
ARRAYS = frozenset({T.CONSTANT_ARRAY, T.INCOMPLETE_ARRAY, T.VARIABLE_ARRAY})
VECTORS = frozenset({T.VECTOR, T.EXT_VECTOR, T.COMPLEX})
FUNCTION_TYPES = frozenset({T.FUNCTION_NO_PROTO, T.FUNCTION_PROTO})
