"""What has been played: history, statistics and export."""
