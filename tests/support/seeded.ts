import fc from 'fast-check';

// Every property test explores the same cases on every run.
fc.configureGlobal({ seed: 20270102 });
