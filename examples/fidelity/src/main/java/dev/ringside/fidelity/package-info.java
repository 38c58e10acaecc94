/** Tests of real processors under Ringside against plain compilers. There is no main code. */
package dev.ringside.fidelity;
