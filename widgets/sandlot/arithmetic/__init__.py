"""Adding to nine: sums, and the coach that answers a child's tries."""
