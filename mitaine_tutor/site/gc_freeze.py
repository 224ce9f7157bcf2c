"""The last import of the kernels' parent: the collector then leaves its shared pages alone."""

import gc

gc.collect()
gc.freeze()
