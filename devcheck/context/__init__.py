"""Works out what runs on the device and which data crosses to it."""
