#include <vector>
struct Job { std::vector<float> weights; int count; };
__global__ void run(Job job, int *out) { *out = job.count; }
